class Solution
{
    int lc = 0;
    int rc = 0;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x)
    {
        solve(root, x);
        int rem = n - (lc + rc - 1);
        int ans = Math.max(rem, Math.max(lc, rc));
        return ans > n / 2;
    }

    int solve(TreeNode root, int x)
    {
        if (root == null)
            return 0;
        int a = solve(root.left, x);
        int b = solve(root.right, x);
        if (root.val == x)
        {
            lc = a;
            rc = b;
        }
        return a + b + 1;
    }
}
