from collections import deque

class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        count = {"up": 0, "left": 0, "right": 0}
        dq = deque([(root, "up")])
        while dq:
            node, zone = dq.popleft()
            if node is None:
                continue
            if node.val == x:
                dq.append((node.left, "left"))
                dq.append((node.right, "left"))
            else:
                count[zone] += 1
                dq.append((node.left, zone))
                dq.append((node.right, zone))

        mine = max(count.values())
        return mine > n - mine
