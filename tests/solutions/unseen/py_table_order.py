class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        order = [root]
        for nd in order:
            if nd.left:
                order.append(nd.left)
            if nd.right:
                order.append(nd.right)

        sz = [0] * (n + 1)
        for nd in order:
            sz[nd.val] = 1
            if nd.left:
                sz[nd.val] += sz[nd.left.val]
            if nd.right:
                sz[nd.val] += sz[nd.right.val]
            if nd.val == x:
                red = nd

        options = [n - sz[x]]
        if red.left:
            options.append(sz[red.left.val])
        if red.right:
            options.append(sz[red.right.val])
        return max(options) > n // 2
