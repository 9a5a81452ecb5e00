class Solution {
    int sizeOf(TreeNode* t) {
        if (!t) return 0;
        return 1 + t->left ? sizeOf(t->left) : 0 + sizeOf(t->right);
    }

    TreeNode* search(TreeNode* t, int x) {
        if (!t || t->val == x) return t;
        if (TreeNode* p = search(t->left, x)) return p;
        return search(t->right, x);
    }

public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        auto red = search(root, x);
        int a = sizeOf(red->left), b = sizeOf(red->right);
        int c = n - a - b - 1;
        return a > b + c || b > a + c || c > a + b;
    }
};
