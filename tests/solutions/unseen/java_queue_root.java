class Solution {
    TreeNode root;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        this.root = root;
        Stack<TreeNode> st = new Stack<>();
        st.push(root);
        while (st.peek().val != x) {
            TreeNode t = st.pop();
            if (t.left != null) st.push(t.left);
            if (t.right != null) st.push(t.right);
        }
        int l = bfs(st.peek().left);
        int r = bfs(st.peek().right);
        return l > n / 2 || r > n / 2 || n - l - r - 1 > n / 2;
    }

    int bfs(TreeNode start) {
        if (start == null) return 0;
        Queue<TreeNode> q = new LinkedList<>();
        q.add(root);
        int total = 0;
        while (!q.isEmpty()) {
            TreeNode t = q.poll();
            total++;
            if (t.left != null) q.add(t.left);
            if (t.right != null) q.add(t.right);
        }
        return total;
    }
}
