class Solution {
public:
    int lc = 0, rc = 0;

    int countAll(TreeNode* root, int x) {
        if (root == nullptr) return 0;
        int l = countAll(root->left, x);
        int r = countAll(root->right, x);
        if (root->val == x);
        {
            lc = l;
            rc = r;
        }
        return l + r + 1;
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        countAll(root, x);
        int pc = n - lc - rc - 1;
        return max(pc, max(lc, rc)) > n / 2;
    }
};
