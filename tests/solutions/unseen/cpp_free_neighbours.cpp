class Solution {
public:
    int degree = 0;

    void visit(TreeNode* node, TreeNode* parent, int x) {
        if (node == NULL) return;
        if (node->val == x) {
            if (parent != NULL) degree++;
            if (node->left != NULL) degree++;
            if (node->right != NULL) degree++;
            return;
        }
        visit(node->left, node, x);
        visit(node->right, node, x);
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        if (n == 1) return false;
        visit(root, NULL, x);
        return degree < 3;
    }
};
