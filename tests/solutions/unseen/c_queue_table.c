bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {
    struct TreeNode* queue[105];
    int from[105], size[105];
    int tail = 1, at = 0;
    queue[0] = root;
    from[0] = -1;
    for (int head = 0; head < tail; head++) {
        struct TreeNode* cur = queue[head];
        size[head] = 1;
        if (cur->val == x) at = head;
        if (cur->left) {
            from[tail] = head;
            queue[tail++] = cur->left;
        }
        if (cur->right) {
            from[tail] = head;
            queue[tail++] = cur->right;
        }
    }
    for (int i = n - 1; i > 0; i--)
        size[from[i]] = size[i] + 1;
    int best = n - size[at];
    for (int i = 1; i < n; i++)
        if (from[i] == at && size[i] > best)
            best = size[i];
    return best > n / 2;
}
