package main

// TreeNode is the judge's node, for a solution that has none of its own.
type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}
