class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        def get(node):
            if node is None or node.val == x:
                return node
            return get(node.left) or get(node.right)

        def weight(node):
            if node is None:
                return 1
            return weight(node.left) + weight(node.right) + 1

        xnode = get(root)
        lw = weight(xnode.left)
        rw = weight(xnode.right)
        pw = n - lw - rw - 1
        return any(w > n // 2 for w in (lw, rw, pw))
