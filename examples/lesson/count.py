"""The algorithm as `treeduel trace` and the page show it. A word at a line's end names the step that marks it."""
from __future__ import annotations


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val, self.left, self.right = val, left, right


# The code is shown from here.
class Solution:
    def btreeGameWinningMove(
            self, root: TreeNode, n: int, x: int) -> bool:
        self.x = x
        self.count(root)
        left, right = self.x_left, self.x_right
        parent = n - left - right - 1  # verdict
        return max(left, right, parent) > n // 2  # verdict

    def count(self, node: TreeNode | None) -> int:  # enter
        if node is None:
            return 0
        left = self.count(node.left)
        right = self.count(node.right)
        if node.val == self.x:
            self.x_left, self.x_right = left, right  # keep
        return left + right + 1  # return
