struct TreeNode *find(struct TreeNode *node, int x) {
    if (node == NULL || node->val == x) return node;
    struct TreeNode *found = find(node->left, x);
    if (found) return found;
    return find(node->right, x);
}

int count(struct TreeNode *node) {
    if (node == NULL) return 0;
    return count(node->left) + count(node->right) + 1;
}

int left = 0, right = 0;

bool btreeGameWinningMove(struct TreeNode *root, int n, int x) {
    struct TreeNode *red = find(root, x);
    left = count(red->left);
    right = count(red->right);
    int above = n - left - right - 1;
    return left > n / 2 || right > n / 2 || above > n / 2;
}
