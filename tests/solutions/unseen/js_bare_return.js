function countTree(node) {
  if (!node) return;
  return countTree(node.left) + countTree(node.right) + 1;
}

function getRed(node, x) {
  if (!node) return null;
  if (node.val == x) return node;
  return getRed(node.left, x) || getRed(node.right, x);
}

var btreeGameWinningMove = function(root, n, x) {
  var red = getRed(root, x);
  var l = countTree(red.left);
  var r = countTree(red.right);
  var p = n - l - r - 1;
  return l > n / 2 || r > n / 2 || p > n / 2;
};
