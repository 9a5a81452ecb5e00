/* The algorithm as `treeduel trace` and the page show it. A word at a line's end names the step that marks it.
 * LeetCode's editor defines struct TreeNode and bool. The code is shown from here. */
static int x_left, x_right;

static int count(struct TreeNode *node, int x) // enter
{
    if (!node)
        return 0;
    int left = count(node->left, x);
    int right = count(node->right, x);
    if (node->val == x) {
        x_left = left;   // keep
        x_right = right; // keep
    }
    return left + right + 1; // return
}

bool btreeGameWinningMove(struct TreeNode *root, int n, int x)
{
    count(root, x);
    int left = x_left, right = x_right;
    int parent = n - left - right - 1;             // verdict
    int child = left > right ? left : right;       // verdict
    int largest = parent > child ? parent : child; // verdict
    return largest > n / 2;                        // verdict
}
