/* Paste this into LeetCode's C editor, which defines struct TreeNode and bool. It needs no library.
 * It recurses, which is safe for the judge's 100 nodes; td_solve_nodes takes trees of any depth. */

/* Returns the size of a subtree. On passing x, it stores the sizes of x's own two. */
static int measure(const struct TreeNode *node, int x, int *left_of_x, int *right_of_x)
{
    if (!node)
        return 0;
    int left = measure(node->left, x, left_of_x, right_of_x);
    int right = measure(node->right, x, left_of_x, right_of_x);
    if (node->val == x) {
        *left_of_x = left;
        *right_of_x = right;
    }
    return left + right + 1;
}

/* Blue cannot cross x, so blue wins only if one of the three regions around x holds over half. */
bool btreeGameWinningMove(struct TreeNode *root, int n, int x)
{
    int left = 0, right = 0;
    measure(root, x, &left, &right);
    int parent_side = n - left - right - 1;
    return left > n / 2 || right > n / 2 || parent_side > n / 2;
}
