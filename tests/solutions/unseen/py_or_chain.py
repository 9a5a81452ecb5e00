class Solution(object):
    def btreeGameWinningMove(self, root, n, x):
        info = {}

        def helper(node):
            if node == None:
                return 0
            l = helper(node.left)
            r = helper(node.right)
            info[node.val] = (l, r)
            return l + r + 1

        helper(root)
        l, r = info[x]
        p = n - l - r - 1
        if l or r or p > n // 2:
            return True
        else:
            return False
