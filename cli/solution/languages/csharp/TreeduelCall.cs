/// <summary>The judge's call. See as_judge in common.sh.</summary>
internal static class TreeduelCall
{
    private static bool BtreeGameWinningMove(TreeNode root, int n, int x) =>
        new Solution().BtreeGameWinningMove(root, n, x);
}
