class Solution:
    def spread(self, node, x, visited=set()):
        if not node or node.val == x or node.val in visited:
            return 0
        visited.add(node.val)
        return 1 + self.spread(node.left, x) + self.spread(node.right, x)

    def locate(self, node, x):
        if not node or node.val == x:
            return node
        return self.locate(node.left, x) or self.locate(node.right, x)

    def btreeGameWinningMove(self, root: TreeNode, n: int, x: int) -> bool:
        first = self.locate(root, x)
        top = self.spread(root, x)
        left = self.spread(first.left, x)
        right = self.spread(first.right, x)
        best = max(top, left, right)
        return best > n - best
