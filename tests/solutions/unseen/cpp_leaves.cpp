class Solution {
public:
    TreeNode* start = nullptr;

    void inorder(TreeNode* r, int x, int& c) {
        if (r == nullptr) return;
        inorder(r->left, x, c);
        if (r->val == x) start = r;
        if (!r->left && !r->right) c++;
        inorder(r->right, x, c);
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        int all = 0, left = 0, right = 0;
        inorder(root, x, all);
        inorder(start->left, x, left);
        inorder(start->right, x, right);
        int parent = n - left - right - 1;
        if (parent > n / 2) return true;
        return left > n / 2 || right > n / 2;
    }
};
