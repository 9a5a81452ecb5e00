class Solution {
    int redScore = 0;
    int blueScore = 0;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        paint(root, x, false);
        return blueScore > redScore;
    }

    void paint(TreeNode node, int x, boolean isRed) {
        if (node == null) return;
        if (node.val == x) isRed = true;
        if (isRed) redScore++;
        else blueScore++;
        paint(node.left, x, isRed);
        paint(node.right, x, isRed);
    }
}
