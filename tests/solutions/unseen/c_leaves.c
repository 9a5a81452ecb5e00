int countNodes(struct TreeNode* node){
    if(node==NULL)
        return 0;
    if(node->left==NULL && node->right==NULL)
        return 1;
    return countNodes(node->left)+countNodes(node->right);
}

bool btreeGameWinningMove(struct TreeNode* root, int n, int x){
    if(root==NULL)
        return false;
    if(root->val==x){
        int l=countNodes(root->left);
        int r=countNodes(root->right);
        int p=n-l-r-1;
        return 2*l>n || 2*r>n || 2*p>n;
    }
    return btreeGameWinningMove(root->left,n,x) || btreeGameWinningMove(root->right,n,x);
}
