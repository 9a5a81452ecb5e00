class Solution {
public:
    int countExcept(TreeNode* node, int stop) {
        if (node->val == stop || node == nullptr) return 0;
        return 1 + countExcept(node->left, stop) + countExcept(node->right, stop);
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        queue<TreeNode*> q;
        q.push(root);
        while (q.front()->val != x) {
            TreeNode* t = q.front();
            q.pop();
            if (t->left) q.push(t->left);
            if (t->right) q.push(t->right);
        }
        TreeNode* red = q.front();
        int viaParent = countExcept(root, x);
        int viaLeft = countExcept(red->left, x);
        int viaRight = countExcept(red->right, x);
        return max({viaParent, viaLeft, viaRight}) > n / 2;
    }
};
