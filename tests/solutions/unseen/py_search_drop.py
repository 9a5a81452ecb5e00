class Solution:
    def search(self, root, x):
        if root is None:
            return None
        if root.val == x:
            return root
        res = self.search(root.left, x)
        if res:
            return res
        self.search(root.right, x)

    def size(self, root):
        if root is None:
            return 0
        return 1 + self.size(root.left) + self.size(root.right)

    def btreeGameWinningMove(self, root, n, x):
        red = self.search(root, x)
        l = self.size(red.left)
        r = self.size(red.right)
        p = n - (l + r + 1)
        return l > n / 2 or r > n / 2 or p > n / 2
