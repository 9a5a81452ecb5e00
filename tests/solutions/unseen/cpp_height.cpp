class Solution {
    TreeNode* pos = nullptr;

    void inorder(TreeNode* t, int x) {
        if (t == nullptr) return;
        inorder(t->left, x);
        if (t->val == x) pos = t;
        inorder(t->right, x);
    }

    int reach(TreeNode* t) {
        if (t == nullptr) return 0;
        return 1 + max(reach(t->left), reach(t->right));
    }

public:
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        inorder(root, x);
        int one = reach(pos->left);
        int two = reach(pos->right);
        int three = n - one - two - 1;
        return one > n / 2 || two > n / 2 || three > n / 2;
    }
};
