void fill(struct TreeNode* p, int x, int which, int bucket[]) {
    if (p == NULL) {
        return;
    }
    if (p->val == x) {
        fill(p->left, x, 1, bucket);
        fill(p->right, x, 2, bucket);
    } else {
        bucket[which] += 1;
        fill(p->left, x, which, bucket);
        fill(p->right, x, which, bucket);
    }
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {
    int bucket[3] = {0, 0, 0};
    int i;
    fill(root, x, 0, bucket);
    for (i = 0; i < 2; i++) {
        if (bucket[i] > n - bucket[i]) {
            return true;
        }
    }
    return false;
}
