class Solution {
public:
    int go(TreeNode* root, int x, int &l, int r) {
        if (root == NULL) return 0;
        int a = go(root->left, x, l, r);
        int b = go(root->right, x, l, r);
        if (root->val == x) {
            l = a;
            r = b;
        }
        return a + b + 1;
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        int l = 0, r = 0;
        go(root, x, l, r);
        int p = n - l - r - 1;
        return max({l, r, p}) > n / 2;
    }
};
