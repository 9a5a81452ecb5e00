var btreeGameWinningMove = function(root, n, x) {
    if (root.val !== x) {
        return true;
    }
    const total = (start) => {
        let c = 0;
        let level = start ? [start] : [];
        while (level.length) {
            c += level.length;
            level = level.flatMap(t => [t.left, t.right]).filter(Boolean);
        }
        return c;
    };
    const a = total(root.left);
    const b = total(root.right);
    return Math.abs(a - b) > 1;
};
