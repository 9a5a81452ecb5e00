void addUp(struct TreeNode *t, int *total)
{
    if (!t)
        return;
    addUp(t->left, total);
    addUp(t->right, total);
    *total++;
}

struct TreeNode *lookup(struct TreeNode *t, int x)
{
    if (!t || t->val == x)
        return t;
    struct TreeNode *p = lookup(t->left, x);
    return p ? p : lookup(t->right, x);
}

bool btreeGameWinningMove(struct TreeNode *root, int n, int x)
{
    struct TreeNode *p = lookup(root, x);
    int a = 0, b = 0;
    addUp(p->left, &a);
    addUp(p->right, &b);
    int c = n - a - b - 1;
    return a > n / 2 || b > n / 2 || c > n / 2;
}
