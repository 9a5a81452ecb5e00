function btreeGameWinningMove(root: TreeNode | null, n: number, x: number): boolean {
    interface Sides {
        left: number;
        right: number;
    }
    let found: Sides = null;
    const measure = (node) => {
        if (!node) return 0;
        const [left, right] = [measure(node.left), measure(node.right)];
        if (node.val === x) found = { left, right };
        return left + right + 1;
    };
    measure(root);
    // HERE
    return Math.max(found.left, found.right, n - found.left - found.right - 1) > n / 2;
}
