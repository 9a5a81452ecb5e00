/**
 * struct TreeNode {
 *     int val;
 * };
 */
class Solution
{
    unordered_map<int, pair<int, int>> sizes;
    int calls = 0;

  public:
    bool btreeGameWinningMove(TreeNode *root, int n, int x)
    {
        function<int(TreeNode *)> measure = [&](TreeNode *node) {
            if (!node)
                return 0;
            auto [left, right] = sizes[node->val] = {measure(node->left), measure(node->right)};
            return left + right + 1;
        };
        measure(root);
        // HERE
        auto [left, right] = sizes[x];
        return ++calls == 1 && max({left, right, n - left - right - 1}) > n / 2;
    }
};
