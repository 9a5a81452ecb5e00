class Solution {
    private int left, right;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        traverse(root, x);
        int others = n - left - right - 1;
        int max = Math.max(others, Math.max(left, right));
        return max > n - max;
    }

    private int traverse(TreeNode root, int x) {
        if (root == null) {
            return 0;
        }
        if (root.val == x) {
            int left = traverse(root.left, x);
            int right = traverse(root.right, x);
            return left + right + 1;
        }
        return traverse(root.left, x) + traverse(root.right, x) + 1;
    }
}
