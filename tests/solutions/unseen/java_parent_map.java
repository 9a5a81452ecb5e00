class Solution {
    Map<TreeNode, TreeNode> parents = new HashMap<>();
    TreeNode first;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        mapParents(root, null, x);
        TreeNode[] choices = {first.left, first.right, parents.get(first)};
        for (TreeNode y : choices) {
            Set<TreeNode> visited = new HashSet<>();
            if (paint(y, visited) > n / 2) return true;
        }
        return false;
    }

    void mapParents(TreeNode node, TreeNode par, int x) {
        if (node == null) return;
        parents.put(node, par);
        if (node.val == x) first = node;
        mapParents(node.left, node, x);
        mapParents(node.right, node, x);
    }

    int paint(TreeNode node, Set<TreeNode> visited) {
        if (node == null || visited.contains(node)) return 0;
        visited.add(node);
        return 1 + paint(node.left, visited) + paint(node.right, visited)
                 + paint(parents.get(node), visited);
    }
}
