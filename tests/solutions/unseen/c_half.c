int walk(struct TreeNode* root, int x, int out[2]) {
    if (root == NULL) return 0;
    int l = walk(root->left, x, out);
    int r = walk(root->right, x, out);
    if (root->val == x) {
        out[0] = l;
        out[1] = r;
    }
    return l + r + 1;
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {
    int part[3] = {0, 0, 0};
    walk(root, x, part);
    part[2] = n - part[0] - part[1] - 1;
    for (int i = 0; i < 3; i++) {
        if (part[i] >= n / 2) return true;
    }
    return false;
}
