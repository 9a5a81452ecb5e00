var btreeGameWinningMove = function(root, n, x) {
    let sides = [];

    const walk = (node) => {
        if (node === null) return 0;
        const a = walk(node.left);
        const b = walk(node.right);
        if (node.val === x) sides = [a, b, n - a - b - 1];
        return a + b + 1;
    };
    walk(root);

    sides.forEach(s => {
        if (s > n / 2) return true;
    });
    return false;
};
