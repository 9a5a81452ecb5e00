class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        par = [0] * (n + 1)
        st = [root]
        while st:
            cur = st.pop()
            if cur.left:
                par[cur.left.val] = cur.val
                st.append(cur.left)
            if cur.right:
                par[cur.right.val] = cur.val
                st.append(cur.right)

        size = [0] * (n + 1)
        for v in range(1, n):
            while v != 0:
                size[v] += 1
                v = par[v]

        best = n - size[x]
        for v in range(1, n + 1):
            if par[v] == x:
                best = max(best, size[v])
        return best > n // 2
