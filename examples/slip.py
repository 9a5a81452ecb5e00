class Solution:
    def btreeGameWinningMove(self, root, n, x):
        def find(t):
            return t and (t if t.val == x else find(t.left) or find(t.right))

        def count(t):
            return 1 + count(t.left) + count(t.left) if t else 0

        red = find(root)
        left, right = count(red.left), count(red.right)
        return max(left, right, n - left - right - 1) > n // 2
