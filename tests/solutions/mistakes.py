"""The right answer, and mistakes that people make. A test makes one of them the Solution."""


def size(node):
    return 1 + size(node.left) + size(node.right) if node else 0


def nodes(node):
    return [node, *nodes(node.left), *nodes(node.right)] if node else []


def find(root, x):
    return next(node for node in nodes(root) if node.val == x)


def regions(root, n, x):
    node = find(root, x)
    return size(node.left), size(node.right), n - size(node)


def right(root, n, x):
    return max(regions(root, n, x)) > n // 2


def parent_side_only(root, n, x):
    return regions(root, n, x)[2] > n // 2


def children_only_at_the_root(root, n, x):
    return (right if root.val == x else parent_side_only)(root, n, x)


def largest_plus_smallest(root, n, x):
    return max(regions(root, n, x)) + min(regions(root, n, x)) > n // 2


def left_twice(root, n, x):
    left, _, parent = regions(root, n, x)
    return max(left, left, parent) > n // 2


def heap_verdict(slots, n, at):
    def count(slot):
        return 1 + count(2 * slot + 1) + count(2 * slot + 2) if slot < len(slots) and slots[slot] else 0
    return max(count(2 * at + 1), count(2 * at + 2), n - count(at)) > n // 2


def assumes_a_complete_tree(root, n, x):
    return heap_verdict([True] * n, n, x - 1)


def reads_by_heap_position(root, n, x):
    slots = [root]
    for node in slots:
        slots += [node.left, node.right] if node else []
    return heap_verdict(slots, n, slots.index(find(root, x)))


def counts_links(root, n, x):
    below = nodes(find(root, x))
    lefts, rights = sum(bool(node.left) for node in below), sum(bool(node.right) for node in below)
    return max(lefts, rights, n - len(below)) > n // 2


def compares_with_n(root, n, x):
    return max(regions(root, n, x)) > n


def ignores_x(root, n, x):
    return any(right(root, n, node.val) for node in nodes(root))


def assumes_two_children(root, n, x):
    return n > 1 and root.left.val != root.right.val and right(root, n, x)


LARGEST = [0]


def keeps_a_global(root, n, x):
    LARGEST[0] = max(LARGEST[0], *regions(root, n, x))
    return LARGEST[0] > n // 2


def stops_eleven_levels_down(root, n, x):
    sizes = [0, 0]

    def count(node, depth):
        if not node or depth == 11:
            return 0
        below = count(node.left, depth + 1), count(node.right, depth + 1)
        if node.val == x:
            sizes[:] = below
        return 1 + sum(below)
    count(root, 0)
    return max(*sizes, n - 1 - sum(sizes)) > n // 2


def breaks_on_large_wide_trees(root, n, x):
    return right(root, n, x) and not (n > 20 and regions(root, n, x)[0] == n // 2 + 1 and root.val != x)


def sorts_as_text(root, n, x):
    return int(sorted(map(str, regions(root, n, x)))[-1]) > n // 2


def wins_alone(root, n, x):
    return n == 1 or right(root, n, x)


def forgets_nonlocal(root, n, x):
    below = (0, 0)

    def count(node):
        if node.val == x:
            below = size(node.left), size(node.right)
    for node in nodes(root):
        count(node)
    return max(*below, n - 1 - sum(below)) > n // 2


def answers_for_red(root, n, x):
    return n - max(regions(root, n, x)) > n // 2


def keeps_the_last_counts(root, n, x):
    return right(root, n, root.val)


def searches_by_label(root, n, x):
    while root and root.val != x:
        root = root.left if x < root.val else root.right
    return bool(root) and right(root, n, x)


def counts_levels(root, n, x):
    def height(node):
        return 1 + max(height(node.left), height(node.right)) if node else 0
    below = height(find(root, x).left), height(find(root, x).right)
    return max(*below, n - 1 - sum(below)) > n // 2


def half_is_enough(root, n, x):
    return max(regions(root, n, x)) >= n // 2


def children_only(root, n, x):
    return max(regions(root, n, x)[:2]) > n // 2
