class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        parent = {}
        nodes = {}

        def build(node, par):
            if node:
                parent[node.val] = par
                nodes[node.val] = node
                build(node.left, node)
                build(node.right, node)

        build(root, None)
        starts = [parent[x]]
        if nodes[x].left:
            starts.append(nodes[x].left)
        if nodes[x].right:
            starts.append(nodes[x].right)
        best = 0
        for s in starts:
            q = [s]
            done = {x}
            while q:
                c = q.pop(0)
                done.add(c.val)
                for nb in (c.left, c.right, parent[c.val]):
                    if nb and nb.val not in done:
                        q.append(nb)
            best = max(best, len(done) - 1)
        return best > n // 2
