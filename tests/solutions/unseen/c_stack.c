int countFrom(struct TreeNode* s) {
    struct TreeNode* stack[101];
    int top = -1, total = 0;
    if (s) stack[++top] = s;
    while (top > 0) {
        struct TreeNode* t = stack[top--];
        total++;
        if (t->right) stack[++top] = t->right;
        if (t->left) stack[++top] = t->left;
    }
    return total;
}

void pick(struct TreeNode* t, int x, struct TreeNode** out) {
    if (!t) return;
    if (t->val == x) *out = t;
    pick(t->left, x, out);
    pick(t->right, x, out);
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {
    struct TreeNode* red = NULL;
    pick(root, x, &red);
    int a = countFrom(red->left);
    int b = countFrom(red->right);
    return a > n / 2 || b > n / 2 || n - a - b - 1 > n / 2;
}
