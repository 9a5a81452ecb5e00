function find(node, x) {
    if (node === null || node.val === x) return node;
    const found = find(node.left, x);
    if (found) return found;
    return find(node.right, x);
}

function count(node) {
    if (node === null) return 0;
    return count(node.left) + count(node.right) + 1;
}

var btreeGameWinningMove = function (root, n, x) {
    const red = find(root, x);
    let left = count(red.left);
    let right = count(red.right);
    let above = n - left - right - 1;
    return left > n / 2 || right > n / 2 || above > n / 2;
};
