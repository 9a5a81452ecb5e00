int getCount(struct TreeNode* root) {
    static int count = 0;
    if (root != NULL) {
        count++;
        getCount(root->left);
        getCount(root->right);
    }
    return count;
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {
    if (root == NULL) return false;
    if (root->val != x) {
        return btreeGameWinningMove(root->left, n, x) || btreeGameWinningMove(root->right, n, x);
    }
    int left = getCount(root->left);
    int right = getCount(root->right);
    int parent = n - left - right - 1;
    return left > n / 2 || right > n / 2 || parent > n / 2;
}
