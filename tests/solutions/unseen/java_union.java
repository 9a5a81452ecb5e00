class Solution {
    int[] boss, size;

    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {
        boss = new int[n + 1];
        size = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            boss[i] = i;
            size[i] = 1;
        }
        walk(root, x);
        for (int i = 1; i <= n; i++) {
            if (i != x && size[find(i)] > n / 2) return true;
        }
        return false;
    }

    void walk(TreeNode t, int x) {
        for (TreeNode c : new TreeNode[]{t.left, t.right}) {
            if (c == null) continue;
            if (t.val != x && c.val != x) union(t.val, c.val);
            walk(c, x);
        }
    }

    int find(int a) {
        return boss[a] == a ? a : find(boss[a]);
    }

    void union(int a, int b) {
        int ra = find(a), rb = find(b);
        boss[rb] = ra;
        size[rb] += size[ra];
    }
}
