class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        nbrs = [[] for _ in range(n + 1)]
        stack = [root]
        while stack:
            t = stack.pop()
            for c in (t.left, t.right):
                if c is not None:
                    nbrs[t.val].append(c.val)
                    nbrs[c.val].append(t.val)
                    stack.append(c)

        visited = set()

        def explore(v):
            if v in visited:
                return 0
            visited.add(v)
            return 1 + sum(explore(w) for w in nbrs[v])

        scores = [explore(y) for y in nbrs[x]]
        return max(scores, default=0) > n // 2
