class Solution:
    def btreeGameWinningMove(self, root: Optional[TreeNode], n: int, x: int) -> bool:
        self.leftCount = self.rightCount = 0
        self.helper(root, x)
        parentCount = n - self.leftCount - self.rightCount - 1
        half = n // 2
        if (self.leftCount or self.rightCount or parentCount) > half:
            return True
        return False

    def helper(self, node, x):
        if node == None:
            return 0
        l = self.helper(node.left, x)
        r = self.helper(node.right, x)
        if node.val == x:
            self.leftCount = l
            self.rightCount = r
        return l + r + 1
