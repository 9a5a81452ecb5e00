function getSize(node) {
    if (node == null) return;
    return getSize(node.left) + getSize(node.right) + 1;
}

var btreeGameWinningMove = function(root, n, x) {
    let stack = [root];
    let chosen = null;
    while (stack.length > 0) {
        let top = stack.pop();
        if (top.val == x) chosen = top;
        if (top.right) stack.push(top.right);
        if (top.left) stack.push(top.left);
    }
    let left = getSize(chosen.left);
    let right = getSize(chosen.right);
    let above = n - left - right - 1;
    return left > n / 2 || right > n / 2 || above > n / 2;
};
