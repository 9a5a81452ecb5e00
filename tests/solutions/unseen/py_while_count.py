class Solution:
    def count(self, node):
        if not node:
            return 0
        c = 1
        p = node.left
        while p:
            c += 1
            p = p.left
        p = node.right
        while p:
            c += 1
            p = p.right
        return c

    def find(self, node, x):
        if not node:
            return None
        if node.val == x:
            return node
        return self.find(node.left, x) or self.find(node.right, x)

    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        start = self.find(root, x)
        a, b = self.count(start.left), self.count(start.right)
        return max(a, b, n - 1 - a - b) >= (n + 1) // 2
