class Solution {
    int left, right;
    int best;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        dfs(root, n, x);
        return best > n / 2;
    }

    public int dfs(TreeNode node, int n, int x) {
        if (node == null) {
            return 0;
        }
        left = dfs(node.left, n, x);
        right = dfs(node.right, n, x);
        if (node.val == x) {
            best = Math.max(Math.max(left, right), n - left - right - 1);
        }
        return left + right + 1;
    }
}
