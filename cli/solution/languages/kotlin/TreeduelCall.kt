/** The judge's call. See as_judge in common.sh. */
internal class TreeduelCall {
    fun btreeGameWinningMove(
        root: TreeNode,
        n: Int,
        x: Int,
    ): Boolean = Solution().btreeGameWinningMove(root, n, x)
}
