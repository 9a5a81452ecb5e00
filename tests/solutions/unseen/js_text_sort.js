var btreeGameWinningMove = function(root, n, x) {
    var groups = [];
    var visit = function(node) {
        if (node === null) {
            return 0;
        }
        var a = visit(node.left);
        var b = visit(node.right);
        if (node.val === x) {
            groups.push(a, b, n - a - b - 1);
        }
        return a + b + 1;
    };
    visit(root);
    groups.sort();
    return groups[2] > groups[0] + groups[1] + 1;
};
