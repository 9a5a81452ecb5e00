/** The judge's node, for a solution that has none of its own. */
class TreeNode(
    var `val`: Int,
) {
    var left: TreeNode? = null
    var right: TreeNode? = null
}
