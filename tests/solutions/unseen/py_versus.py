class Solution:
    def btreeGameWinningMove(self, root: TreeNode, n: int, x: int) -> bool:
        regions = []

        def rec(node):
            if not node:
                return 0
            lft = rec(node.left)
            rgt = rec(node.right)
            if node.val == x:
                regions.extend([lft, rgt, n - lft - rgt - 1])
            return lft + rgt + 1

        rec(root)
        regions.sort(reverse=True)
        player2 = regions[0]
        player1 = regions[1] + 1
        return player2 > player1
