const size = (node) => (node ? 1 + size(node.left) + size(node.right) : 0);

var btreeGameWinningMove = function (root, n, x) {
    if (!root) return false;
    const left = size(root.left), right = size(root.right);
    if (root.val === x) return Math.max(left, right, n - left - right - 1) > n / 2;
    return btreeGameWinningMove(root.left, n, x) || btreeGameWinningMove(root.right, n, x);
};
