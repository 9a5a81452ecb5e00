int len(struct TreeNode* t) {
    return t ? 1 + len(t->left) + len(t->right) : 0;
}

int bestMove(struct TreeNode* t, struct TreeNode* dad, int x) {
    if (t == NULL) return 0;
    if (t->val == x) {
        int best = len(t->left);
        if (len(t->right) > best) best = len(t->right);
        if (dad != NULL) {
            struct TreeNode* sibling = dad->left == t ? dad->right : dad->left;
            int up = 1 + len(sibling);
            if (up > best) best = up;
        }
        return best;
    }
    return bestMove(t->left, t, x) + bestMove(t->right, t, x);
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {
    return bestMove(root, NULL, x) > n / 2;
}
