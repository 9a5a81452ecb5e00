class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        def subtree(node):
            left = right = 0
            if node.left:
                left = subtree(node.left)
            if node.right:
                left = subtree(node.right)
            return left + right + 1

        pending = [root]
        while pending:
            red = pending.pop()
            if red.val == x:
                break
            pending.extend(c for c in (red.left, red.right) if c)

        choices = [n - subtree(red)]
        if red.left:
            choices.append(subtree(red.left))
        if red.right:
            choices.append(subtree(red.right))
        return max(choices) * 2 > n
