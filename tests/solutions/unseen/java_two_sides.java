class Solution {
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        int above = countUntil(root, x);
        int below = n - above - 1;
        if (above > n / 2) {
            return true;
        }
        return below > above + 1;
    }

    private int countUntil(TreeNode node, int x) {
        if (node == null || node.val == x) {
            return 0;
        }
        return 1 + countUntil(node.left, x) + countUntil(node.right, x);
    }
}
