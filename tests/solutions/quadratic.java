class Solution {
    int size(TreeNode node) {
        return node == null ? 0 : 1 + size(node.left) + size(node.right);
    }

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        if (root == null)
            return false;
        int left = size(root.left), right = size(root.right);
        if (root.val == x)
            return Math.max(Math.max(left, right), n - left - right - 1) > n / 2;
        return btreeGameWinningMove(root.left, n, x) || btreeGameWinningMove(root.right, n, x);
    }
}
