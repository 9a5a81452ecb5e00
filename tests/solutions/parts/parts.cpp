class Solution {
public:
    TreeNode *find(TreeNode *node, int x) {
        if (node == nullptr || node->val == x) return node;
        TreeNode *found = find(node->left, x);
        if (found) return found;
        return find(node->right, x);
    }

    int count(TreeNode *node) {
        if (node == nullptr) return 0;
        return count(node->left) + count(node->right) + 1;
    }

    int left = 0, right = 0;

    bool btreeGameWinningMove(TreeNode *root, int n, int x) {
        TreeNode *red = find(root, x);
        left = count(red->left);
        right = count(red->right);
        int above = n - left - right - 1;
        return left > n / 2 || right > n / 2 || above > n / 2;
    }
};
