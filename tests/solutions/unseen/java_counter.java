class Solution {
    int cnt;
    TreeNode target;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        find(root, x);
        cnt = 0;
        count(target.left);
        int left = cnt;
        count(target.right);
        int right = cnt;
        int parent = n - left - right - 1;
        return Math.max(parent, Math.max(left, right)) > n / 2;
    }

    void find(TreeNode node, int x) {
        if (node == null) return;
        if (node.val == x) target = node;
        find(node.left, x);
        find(node.right, x);
    }

    void count(TreeNode node) {
        if (node == null) return;
        cnt++;
        count(node.left);
        count(node.right);
    }
}
