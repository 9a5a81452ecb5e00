class Solution {
    vector<vector<int>> adj;

    void build(TreeNode* t, TreeNode* p) {
        if (!t) return;
        if (p) {
            adj[t->val].push_back(p->val);
            adj[p->val].push_back(t->val);
        }
        build(t->left, t);
        build(t->right, t);
    }

    void dist(int u, int from, int d, vector<int>& out) {
        out[u] = d;
        for (int w : adj[u])
            if (w != from) dist(w, u, d + 1, out);
    }

public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        adj.assign(n + 1, {});
        build(root, nullptr);
        vector<int> red(n + 1), blue(n + 1);
        dist(x, 0, 0, red);
        for (int y = 1; y <= n; y++) {
            if (y == x) continue;
            dist(y, 0, 0, blue);
            int mine = 0;
            for (int i = 0; i < n; i++)
                if (blue[i] < red[i]) mine++;
            if (mine > n / 2) return true;
        }
        return false;
    }
};
