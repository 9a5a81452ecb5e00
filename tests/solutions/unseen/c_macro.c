#define MAX(a, b) (a) > (b) ? (a) : (b)

static int subL, subR;

static int walk(struct TreeNode *node, int x)
{
    if (!node)
        return 0;
    int l = walk(node->left, x);
    int r = walk(node->right, x);
    if (node->val == x) {
        subL = l;
        subR = r;
    }
    return l + r + 1;
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x)
{
    walk(root, x);
    int child = MAX(subL, subR);
    int above = n - subL - subR - 1;
    return MAX(child, above) > n / 2;
}
