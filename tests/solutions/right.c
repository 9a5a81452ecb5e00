static int measure(struct TreeNode *node, int x, int *sides)
{
    if (!node)
        return 0;
    int left = measure(node->left, x, sides), right = measure(node->right, x, sides);
    if (node->val == x)
        sides[0] = left, sides[1] = right;
    return left + right + 1;
}

bool btreeGameWinningMove(struct TreeNode *root, int n, int x)
{
    int sides[2] = {0};
    measure(root, x, sides);
    // HERE
    return fmax(fmax(sides[0], sides[1]), n - sides[0] - sides[1] - 1) > n / 2;
}
