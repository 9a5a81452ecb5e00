from collections import defaultdict, deque

class Solution:
    def btreeGameWinningMove(self, root: TreeNode, n: int, x: int) -> bool:
        graph = defaultdict(list)
        todo = [root]
        while todo:
            cur = todo.pop()
            if cur.left:
                graph[cur.val].append(cur.left.val)
                graph[cur.left.val].append(cur.val)
                todo.append(cur.left)
            if cur.right:
                graph[cur.val].append(cur.right.val)
                todo.append(cur.right)
        for y in graph[x]:
            seen = {x, y}
            q = deque([y])
            blue = 0
            while q:
                u = q.popleft()
                blue += 1
                for v in graph[u]:
                    if v not in seen:
                        seen.add(v)
                        q.append(v)
            if blue > n - blue:
                return True
        return False
