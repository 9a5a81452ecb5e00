var btreeGameWinningMove = function(root, n, x) {
    const adj = Array.from({ length: n + 1 }, () => []);
    const queue = [root];
    while (queue.length) {
        const cur = queue.shift();
        for (const child of [cur.left, cur.right]) {
            if (child) {
                adj[cur.val].push(child.val);
                adj[child.val].push(cur.val);
                queue.push(child);
            }
        }
    }
    const seen = new Array(n + 1).fill(false);
    const flood = (v) => {
        if (seen[v]) return 0;
        seen[v] = true;
        let total = 1;
        for (const w of adj[v]) total += flood(w);
        return total;
    };
    seen[x] = true;
    for (const y in adj[x]) {
        if (flood(y) > n / 2) return true;
    }
    return false;
};
