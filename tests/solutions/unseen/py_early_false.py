class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        parts = []

        def walk(t):
            if t is None:
                return 0
            lc, rc = walk(t.left), walk(t.right)
            if t.val == x:
                parts.extend([n - lc - rc - 1, lc, rc])
            return lc + rc + 1

        walk(root)
        for p in parts:
            if p * 2 > n:
                return True
            return False
