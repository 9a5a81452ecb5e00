class Solution {
public:
    vector<int> g[101];
    void build(TreeNode* u) {
        for (TreeNode* v : {u->left, u->right}) {
            if (!v) continue;
            g[u->val].push_back(v->val);
            g[v->val].push_back(u->val);
            build(v);
        }
    }
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        build(root);
        vector<bool> vis(n + 1, false);
        vis[x] = true;
        for (int s : g[x]) {
            queue<int> q;
            q.push(s);
            vis[s] = true;
            int cnt = 1;
            while (!q.empty()) {
                int u = q.front();
                q.pop();
                cnt++;
                for (int v : g[u]) {
                    if (!vis[v]) {
                        vis[v] = true;
                        q.push(v);
                    }
                }
            }
            if (cnt > n / 2) return true;
        }
        return false;
    }
};
