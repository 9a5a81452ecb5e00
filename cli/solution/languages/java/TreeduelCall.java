/** The judge's call. See as_judge in common.sh. */
final class TreeduelCall
{
    static boolean btreeGameWinningMove(TreeNode root, int n, int x) throws Throwable
    {
        return new Solution().btreeGameWinningMove(root, n, x);
    }
}
