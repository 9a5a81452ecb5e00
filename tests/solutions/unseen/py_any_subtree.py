class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        table = {}

        def measure(t):
            if not t:
                return 0
            table[t.val] = 1 + measure(t.left) + measure(t.right)
            return table[t.val]

        measure(root)
        for y in range(1, n + 1):
            if y == x:
                continue
            if table[y] > n - table[y]:
                return True
        return False
