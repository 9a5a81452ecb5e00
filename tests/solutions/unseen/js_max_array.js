/**
 * @param {TreeNode} root
 * @param {number} n
 * @param {number} x
 * @return {boolean}
 */
var btreeGameWinningMove = function(root, n, x) {
    const zones = [0, 0, 0];
    const stack = [[root, 0]];
    while (stack.length > 0) {
        const [node, z] = stack.pop();
        if (!node) continue;
        if (node.val === x) {
            stack.push([node.left, 1], [node.right, 2]);
        } else {
            zones[z]++;
            stack.push([node.left, z], [node.right, z]);
        }
    }
    const top = Math.max(zones);
    return top > Math.floor(n / 2);
};
