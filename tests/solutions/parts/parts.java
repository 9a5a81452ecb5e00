class Solution {
    TreeNode find(TreeNode node, int x) {
        if (node == null || node.val == x) return node;
        TreeNode found = find(node.left, x);
        if (found != null) return found;
        return find(node.right, x);
    }

    int count(TreeNode node) {
        if (node == null) return 0;
        return count(node.left) + count(node.right) + 1;
    }

    int left = 0, right = 0;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        TreeNode red = find(root, x);
        left = count(red.left);
        right = count(red.right);
        int above = n - left - right - 1;
        return left > n / 2 || right > n / 2 || above > n / 2;
    }
}
