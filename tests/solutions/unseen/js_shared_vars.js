var btreeGameWinningMove = function(root, n, x) {
    let leftSize = 0, rightSize = 0;

    function dfs(node) {
        if (!node) return 0;
        l = dfs(node.left);
        r = dfs(node.right);
        if (node.val === x) {
            leftSize = l;
            rightSize = r;
        }
        return l + r + 1;
    }

    dfs(root);
    const rest = n - leftSize - rightSize - 1;
    return Math.max(leftSize, rightSize, rest) > n / 2;
};
