var btreeGameWinningMove = function(root, n, x) {
    let up = 0, left = 0, right = 0;

    function height(node) {
        if (!node) return 0;
        return 1 + Math.max(height(node.left), height(node.right));
    }

    function seek(node, depth) {
        if (!node) return;
        if (node.val === x) {
            up = depth;
            left = height(node.left);
            right = height(node.right);
        }
        seek(node.left, depth + 1);
        seek(node.right, depth + 1);
    }

    seek(root, 0);
    const longest = Math.max(up, left, right);
    return longest > up + left + right - longest;
};
