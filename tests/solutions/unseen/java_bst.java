class Solution {
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        TreeNode p = getNode(root, x);
        int a = nodes(p.left);
        int b = nodes(p.right);
        int c = n - a - b - 1;
        if (a > b + c || b > a + c || c > a + b) return true;
        return false;
    }

    public TreeNode getNode(TreeNode t, int x) {
        if (t == null || t.val == x) return t;
        if (x < t.val) return getNode(t.left, x);
        return getNode(t.right, x);
    }

    public int nodes(TreeNode t) {
        return t == null ? 0 : 1 + nodes(t.left) + nodes(t.right);
    }
}
