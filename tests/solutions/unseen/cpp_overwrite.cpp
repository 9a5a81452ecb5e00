class Solution {
public:
    int mx = 0;

    int f(TreeNode* node, int n, int x)
    {
        if(node==NULL) return 0;
        int lft=f(node->left,n,x);
        int rgt=f(node->right,n,x);
        if(node->val==x)
        {
            int par=n-lft-rgt-1;
            mx=max(lft,rgt);
            mx=max(rgt,par);
        }
        return 1+lft+rgt;
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        f(root,n,x);
        return mx>n-mx;
    }
};
