class Solution:
    def total(self, root):
        if not root:
            return 0
        return self.total(root.left) + self.total(root.right) + 1

    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        if not root:
            return False
        if root == x:
            left = self.total(root.left)
            right = self.total(root.right)
            parent = n - left - right - 1
            return max(left, right, parent) > n / 2
        if self.btreeGameWinningMove(root.left, n, x):
            return True
        return self.btreeGameWinningMove(root.right, n, x)
