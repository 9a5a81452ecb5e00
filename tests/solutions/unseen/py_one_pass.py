class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        self.below = [0, 0]
        self.above = 0

        def post(cur):
            if cur is None:
                return 0
            a = post(cur.left)
            b = post(cur.right)
            if cur.val == x:
                self.above = n - a - b - 1
            self.below[0] = a
            self.below[1] = b
            return 1 + a + b

        post(root)
        return max(self.below + [self.above]) > n // 2
