const cache = {};

const sizeOf = node => {
    if (node == null) return 0;
    if (cache[node.val] === undefined) {
        cache[node.val] = 1 + sizeOf(node.left) + sizeOf(node.right);
    }
    return cache[node.val];
};

var btreeGameWinningMove = function(root, n, x) {
    const check = node => {
        if (node == null) return false;
        if (node.val !== x) return check(node.left) || check(node.right);
        const most = Math.max(sizeOf(node.left), sizeOf(node.right), n - sizeOf(node));
        return most > n - most;
    };
    return check(root);
};
