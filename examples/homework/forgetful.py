class Solution:
    def btreeGameWinningMove(self, root: TreeNode, n: int, x: int) -> bool:
        left = right = 0
        def count(node):
            if not node:
                return 0
            l, r = count(node.left), count(node.right)
            if node.val == x:
                left, right = l, r
            return l + r + 1
        count(root)
        return max(left, right, n - left - right - 1) > n // 2
