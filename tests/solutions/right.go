func measure(node *TreeNode, x int, sides []int) int {
	if node == nil {
		return 0
	}
	left, right := measure(node.Left, x, sides), measure(node.Right, x, sides)
	if node.Val == x {
		sides[0], sides[1] = left, right
	}
	return left + right + 1
}

func btreeGameWinningMove(root *TreeNode, n int, x int) bool {
	sides := make([]int, 3)
	measure(root, x, sides)
	sides[2] = n - sides[0] - sides[1] - 1
	sort.Ints(sides)
	// HERE
	return sides[2] > n / 2
}
