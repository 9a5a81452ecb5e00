class Solution {
public:
    TreeNode* findX(TreeNode* node, int x) {
        if (!node) return nullptr;
        if (node->val = x) return node;
        TreeNode* t = findX(node->left, x);
        return t ? t : findX(node->right, x);
    }
    int total(TreeNode* node) {
        if (!node) return 0;
        return total(node->left) + total(node->right) + 1;
    }
    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        TreeNode* red = findX(root, x);
        int ls = total(red->left), rs = total(red->right);
        int best = max(max(ls, rs), n - ls - rs - 1);
        return best * 2 > n;
    }
};
