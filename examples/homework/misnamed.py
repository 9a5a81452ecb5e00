def can_blue_win(root, n, x):
    return n > 1
