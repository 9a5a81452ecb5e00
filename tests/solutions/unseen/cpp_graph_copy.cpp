class Solution {
public:
    void addEdges(TreeNode* node, map<int, vector<int>> g) {
        if (node->left) {
            g[node->val].push_back(node->left->val);
            g[node->left->val].push_back(node->val);
            addEdges(node->left, g);
        }
        if (node->right) {
            g[node->val].push_back(node->right->val);
            g[node->right->val].push_back(node->val);
            addEdges(node->right, g);
        }
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        map<int, vector<int>> g;
        addEdges(root, g);
        vector<bool> vis(n + 1, false);
        vis[x] = true;
        for (int s : g[x]) {
            stack<int> st;
            st.push(s);
            int got = 0;
            while (!st.empty()) {
                int u = st.top();
                st.pop();
                if (vis[u]) continue;
                vis[u] = true;
                got++;
                for (int v : g[u]) st.push(v);
            }
            if (got > n / 2) return true;
        }
        return false;
    }
};
