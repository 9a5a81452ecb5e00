class Solution:
    def btreeGameWinningMove(self, root, n, x):
        edges = [[]] * (n + 1)
        self.add(root, edges)
        taken = [False] * (n + 1)
        taken[x] = True
        for y in edges[x]:
            if taken[y]:
                continue
            taken[y] = True
            group = [y]
            for u in group:
                for v in edges[u]:
                    if not taken[v]:
                        taken[v] = True
                        group.append(v)
            if 2 * len(group) > n:
                return True
        return False

    def add(self, node, edges):
        for kid in [node.left, node.right]:
            if kid:
                edges[node.val].append(kid.val)
                edges[kid.val].append(node.val)
                self.add(kid, edges)
