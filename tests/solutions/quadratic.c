int size(struct TreeNode *node)
{
    return node ? 1 + size(node->left) + size(node->right) : 0;
}

bool btreeGameWinningMove(struct TreeNode *root, int n, int x)
{
    if (!root)
        return false;
    int left = size(root->left), right = size(root->right);
    if (root->val == x)
        return left > n / 2 || right > n / 2 || n - left - right - 1 > n / 2;
    return btreeGameWinningMove(root->left, n, x) || btreeGameWinningMove(root->right, n, x);
}
