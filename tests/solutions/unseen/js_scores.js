var btreeGameWinningMove = function (root, n, x) {
  let L = 0
  let R = 0

  function traverse(t) {
    if (!t) return 0
    let one = traverse(t.left)
    let two = traverse(t.right)
    if (t.val === x) {
      L = one
      R = two
    }
    return one + two + 1
  }

  traverse(root)
  let P = n - L - R - 1
  if (L > P + R + 1) return true
  if (R > P + L + 1) return true
  if (P >= L + R) return true
  return false
}
