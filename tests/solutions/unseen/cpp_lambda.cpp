class Solution {
public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        unordered_map<int, int> sub;
        TreeNode* me = nullptr;
        function<int(TreeNode*)> dfs = [&](TreeNode* t) -> int {
            if (!t) return 0;
            if (t->val == x) me = t;
            int s = dfs(t->left) + dfs(t->right) + 1;
            sub[t->val] = s;
            return s;
        };
        dfs(root);
        if (n - sub[x] > sub[x]) return true;
        if (me->left && sub[me->left->val] > n / 2) return true;
        if (sub[me->right->val] > n / 2) return true;
        return false;
    }
};
