class Solution {
public:
    vector<int> regions;

    int post(TreeNode* node, int x) {
        if (node == nullptr) {
            return 0;
        }
        int l = post(node->left, x);
        int r = post(node->right, x);
        if (node->val == x) {
            regions = {l, r};
        }
        return l + r + 1;
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        post(root, x);
        regions.push_back(n - 1 - regions[0] - regions[1]);
        sort(regions.begin(), regions.end());
        return regions[2] > regions[1];
    }
};
