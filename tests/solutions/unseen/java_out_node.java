class Solution {
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        TreeNode target = root;
        locate(root, x, target);
        int l = size(target.left), r = size(target.right);
        int rest = n - l - r - 1;
        return Math.max(rest, Math.max(l, r)) * 2 > n;
    }

    private void locate(TreeNode cur, int x, TreeNode target) {
        if (cur == null) return;
        if (cur.val == x) {
            target = cur;
            return;
        }
        locate(cur.left, x, target);
        locate(cur.right, x, target);
    }

    private int size(TreeNode cur) {
        if (cur == null) return 0;
        return 1 + size(cur.left) + size(cur.right);
    }
}
