def measure(node, x, sides)
  return 0 unless node

  both = [measure(node.left, x, sides), measure(node.right, x, sides)]
  sides.concat(both) if node.val == x
  both.sum + 1
end

def btree_game_winning_move(root, n, x)
  sides = []
  measure(root, x, sides)
  # HERE
  [*sides, n - sides.sum - 1].max > n / 2
end
