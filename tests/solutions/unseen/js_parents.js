var btreeGameWinningMove = function(root, n, x) {
    const parentOf = new Map();
    let red;
    const q = [root];
    while (q.length) {
        const cur = q.shift();
        if (cur.val === x) red = cur;
        if (cur.left) {
            parentOf.set(cur.left, cur);
            q.push(cur.left);
        }
        if (cur.right) {
            parentOf.set(cur, cur.right);
            q.push(cur.right);
        }
    }

    const seen = new Set([red]);
    function spread(node) {
        if (!node || seen.has(node)) return 0;
        seen.add(node);
        return 1 + spread(node.left) + spread(node.right) + spread(parentOf.get(node));
    }

    return [red.left, red.right, parentOf.get(red)].some(y => spread(y) > n / 2);
};
