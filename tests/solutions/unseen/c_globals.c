int leftNodes = 0;
int rightNodes = 0;

void tally(struct TreeNode* node, int x, int side) {
    if (node == NULL) return;
    if (side == 1) leftNodes++;
    if (side == 2) rightNodes++;
    if (node->val == x) {
        tally(node->left, x, 1);
        tally(node->right, x, 2);
    } else {
        tally(node->left, x, side);
        tally(node->right, x, side);
    }
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {
    tally(root, x, 0);
    int rest = n - leftNodes - rightNodes - 1;
    return leftNodes > n / 2 || rightNodes > n / 2 || rest > n / 2;
}
