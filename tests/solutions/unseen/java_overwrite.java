class Solution {
    public int nodeCount(TreeNode t) {
        if (t == null)
            return 0;
        return nodeCount(t.left) + 1 + nodeCount(t.right);
    }

    public TreeNode findRed(TreeNode t, int x) {
        if (t.val == x)
            return t;
        TreeNode ans = null;
        if (t.left != null)
            ans = findRed(t.left, x);
        if (t.right != null)
            ans = findRed(t.right, x);
        return ans;
    }

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        TreeNode red = findRed(root, x);
        int[] arr = {nodeCount(red.left), nodeCount(red.right), n - nodeCount(red)};
        Arrays.sort(arr);
        return arr[2] > n / 2;
    }
}
