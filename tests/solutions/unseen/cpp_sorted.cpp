class Solution {
public:
    vector<int> v;

    int f(TreeNode* root, int n, int x){
        if(root==NULL) return 0;
        int l=f(root->left,n,x);
        int r=f(root->right,n,x);
        if(root->val==x){
            v={l,r,n-l-r-1};
        }
        return l+r+1;
    }

    bool btreeGameWinningMove(TreeNode* root, int n, int x) {
        f(root,n,x);
        sort(v.begin(),v.end());
        int me=v[0];
        int opp=n-me;
        return me>opp;
    }
};
