class Solution {
public:
    int sz(TreeNode* r) {
        return r ? sz(r->left) + sz(r->right) + 1 : 0;
    }
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        stack<pair<TreeNode*, TreeNode*>> st;
        st.push({root, nullptr});
        while (!st.empty()) {
            auto [cur, par] = st.top();
            st.pop();
            if (cur->val == x) {
                int up = 0;
                if (par) up = sz(par) - sz(cur);
                int blue = max(up, max(sz(cur->left), sz(cur->right)));
                return blue > n / 2;
            }
            if (cur->left) st.push({cur->left, cur});
            if (cur->right) st.push({cur->right, cur});
        }
        return false;
    }
};
