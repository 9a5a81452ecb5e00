class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        left = 0
        right = 0

        def dfs(node):
            if not node:
                return 0
            a = dfs(node.left)
            b = dfs(node.right)
            if node.val == x:
                left = a
                right = b
            return a + b + 1

        dfs(root)
        up = n - left - right - 1
        return max(left, right, up) > n // 2
