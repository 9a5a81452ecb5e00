/** The judge's node, for a solution that has none of its own. */
@Suppress("ktlint:standard:trailing-comma-on-declaration-site") // Kotlin 1.3 refuses it
class TreeNode(
    var `val`: Int
) {
    var left: TreeNode? = null
    var right: TreeNode? = null
}
