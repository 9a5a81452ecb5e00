class Solution:
    def btreeGameWinningMove(self, root: TreeNode, n: int, x: int) -> bool:
        info = {}

        def fill(node):
            if not node:
                return 0
            info[node.val] = (fill(node.left), fill(node.right))
            return sum(info[node.val]) + 1

        fill(root)
        l, r = info[x]
        areas = [l, r, n - l - r - 1]
        sorted(areas)
        blue = areas[2]
        red = areas[0] + areas[1] + 1
        return blue > red
