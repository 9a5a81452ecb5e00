public class Solution
{
    private readonly List<int> sides = new();

    private int Measure(TreeNode node, int x)
    {
        if (node == null)
            return 0;
        int left = Measure(node.left, x), right = Measure(node.right, x);
        if (node.val == x)
            sides.AddRange(new[] { left, right });
        return left + right + 1;
    }

    public bool BtreeGameWinningMove(TreeNode root, int n, int x)
    {
        Measure(root, x);
        // HERE
        return Math.Max(sides.Max(), n - sides.Sum() - 1) > n / 2;
    }
}
