var btreeGameWinningMove = function (root, n, x) {
  const sizes = new Map();
  let xNode;
  const measure = (node) => {
    if (!node) return 0;
    if (node.val === x) xNode = node;
    const s = 1 + measure(node.left) + measure(node.right);
    sizes.set(node, s);
    return s;
  };
  measure(root);

  const need = Math.ceil(n / 2);
  const l = sizes.get(xNode.left) || 0;
  const r = sizes.get(xNode.right) || 0;
  const outside = n - sizes.get(xNode);
  return [l, r, outside].some((v) => v > need);
};
