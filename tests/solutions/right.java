class Solution
{
    private final Map<Integer, Pair<Integer, Integer>> sizes = new HashMap<>();

    private int measure(TreeNode node)
    {
        if (node == null)
            return 0;
        int left = measure(node.left), right = measure(node.right);
        sizes.putIfAbsent(node.val, new Pair<>(left, right));
        return left + right + 1;
    }

    public boolean btreeGameWinningMove(TreeNode root, int n, int x)
    {
        measure(root);
        // HERE
        int left = sizes.get(x).getKey(), right = sizes.get(x).getValue();
        return IntStream.of(left, right, n - left - right - 1).anyMatch(size -> size > n / 2);
    }
}
