class Solution {
    private final List<Integer> options = new ArrayList<>();

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        helper(root, x, n);
        int blue = Collections.max(options);
        double share = blue / n;
        return share > 0.5;
    }

    private int helper(TreeNode root, int x, int n) {
        if (root == null) return 0;
        int a = helper(root.left, x, n);
        int b = helper(root.right, x, n);
        if (root.val == x) {
            options.add(a);
            options.add(b);
            options.add(n - a - b - 1);
        }
        return a + b + 1;
    }
}
