/* exported btreeGameWinningMove */
var btreeGameWinningMove = function (root, n, x) {
    let regions = [];
    const measure = (node) => {
        if (!node) return 0;
        const [left, right] = [measure(node.left), measure(node.right)];
        if (node.val === x) regions = [left, right, n - left - right - 1];
        return left + right + 1;
    };
    measure(root);
    // HERE
    return Math.max(...regions) > n / 2;
};
