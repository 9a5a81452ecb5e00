const count = (t) => t ? 1 + count(t.left) + count(t.right) : 0;

const find = (t, x) => {
  if (!t || t.val === x) return t;
  return find(t.left, x) || find(t.right, x);
};

var btreeGameWinningMove = function (root, n, x) {
  const red = find(root, x);
  const sides = [count(red.left), count(red.right), n - count(red)];
  sides.forEach((s) => {
    if (s > n - s) {
      return true;
    }
  });
  return false;
};
