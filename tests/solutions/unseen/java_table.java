class Solution {
    int[] size;
    TreeNode red;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        size = new int[n];
        fill(root, x);
        int best = n - size[x];
        if (red.left != null) best = Math.max(best, size[red.left.val]);
        if (red.right != null) best = Math.max(best, size[red.right.val]);
        return 2 * best > n;
    }

    int fill(TreeNode cur, int x) {
        if (cur == null) return 0;
        if (cur.val == x) red = cur;
        int s = 1 + fill(cur.left, x) + fill(cur.right, x);
        size[cur.val] = s;
        return s;
    }
}
