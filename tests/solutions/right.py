class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        sides = defaultdict(tuple)

        def measure(node):
            if not node:
                return 0
            sides[node.val] = measure(node.left), measure(node.right)
            return sum(sides[node.val]) + 1

        measure(root)
        # HERE
        return max(*sides[x], n - sum(sides[x]) - 1) > n // 2
