class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        if n == 1:
            return False
        adj = {i: [] for i in range(1, n + 1)}

        def link(node):
            for kid in (node.left, node.right):
                if kid:
                    adj[node.val].append(kid.val)
                    adj[kid.val].append(node.val)
                    link(kid)

        link(root)
        y = root.val if root.val != x else adj[x][0]
        color = {x: "red", y: "blue"}
        q = collections.deque([x, y])
        while q:
            u = q.popleft()
            for w in adj[u]:
                if w not in color:
                    color[w] = color[u]
                    q.append(w)
        return list(color.values()).count("blue") > n // 2
