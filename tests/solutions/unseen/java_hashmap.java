class Solution {
    HashMap<TreeNode, Integer> counts = new HashMap<>();
    TreeNode chosen;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        compute(root, x);
        int outside = n - counts.get(chosen);
        int l = counts.getOrDefault(chosen.left, 0);
        int r = counts.get(chosen.right);
        int half = n / 2;
        return outside > half || l > half || r > half;
    }

    int compute(TreeNode node, int x) {
        if (node == null) return 0;
        if (node.val == x) chosen = node;
        int c = compute(node.left, x) + compute(node.right, x) + 1;
        counts.put(node, c);
        return c;
    }
}
