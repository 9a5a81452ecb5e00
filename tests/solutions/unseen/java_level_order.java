class Solution {
    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        TreeNode red = null;
        for (TreeNode t : levelOrder(root)) {
            if (t.val == x) red = t;
        }
        int left = levelOrder(red.left).size();
        int right = levelOrder(red.right).size();
        int up = n - left - right - 1;
        return left > n / 2 || right > n / 2 || up > n / 2;
    }

    List<TreeNode> levelOrder(TreeNode start) {
        List<TreeNode> res = new ArrayList<>();
        if (start == null) return res;
        Queue<TreeNode> queue = new LinkedList<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            TreeNode cur = queue.remove();
            res.add(cur);
            if (cur.left != null) queue.add(cur.left);
            if (cur.right != null) queue.add(start.right);
        }
        return res;
    }
}
