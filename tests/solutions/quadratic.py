class Solution:
    def btreeGameWinningMove(self, root, n, x):
        def size(node):
            return 1 + size(node.left) + size(node.right) if node else 0

        def wins(node):
            if not node:
                return False
            left, right = size(node.left), size(node.right)
            if node.val == x:
                return max(left, right, n - left - right - 1) > n // 2
            return wins(node.left) or wins(node.right)

        return wins(root)
