class Solution:
    def find(self, node, x):
        if node is None or node.val == x:
            return node
        found = self.find(node.left, x)
        if found:
            return found
        return self.find(node.right, x)

    def count(self, node):
        total = 0
        stack = [node] if node else []
        while stack:
            top = stack.pop()
            total += 1
            if top.left:
                stack.append(top.left)
            if top.right:
                stack.append(top.right)
        return total

    def btreeGameWinningMove(self, root, n, x):
        red = self.find(root, x)
        left = self.count(red.left)
        right = self.count(red.right)
        above = n - left - right - 1
        for size in (left, right, above):
            if size > n // 2:
                return True
        return False
