class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        def values(node):
            if not node:
                return []
            return values(node.left) + [node.val] + values(node.right)

        queue = [root]
        while len(queue) > 0:
            y = queue.pop(0)
            mine = values(y)
            if x not in mine and len(mine) > n // 2:
                return True
            if y.left:
                queue.append(y.left)
            if y.right:
                queue.append(y.right)
        return False
