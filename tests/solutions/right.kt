class Solution {
    private val sides = LinkedList<Int>()

    private fun measure(node: TreeNode?, x: Int): Int {
        if (node == null) return 0
        val both = listOf(measure(node.left, x), measure(node.right, x))
        if (node.`val` == x) sides += both
        return both.sum() + 1
    }

    fun btreeGameWinningMove(root: TreeNode?, n: Int, x: Int): Boolean {
        measure(root, x)
        // HERE
        return maxOf(sides[0], sides[1], n - sides.sum() - 1) > n / 2
    }
}
