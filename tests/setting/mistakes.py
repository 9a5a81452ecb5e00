"""Plausible wrong solutions, which the suite must catch on every seed.

Each takes a Case and returns its answer. An IndexError stands for a write past the end of a C array.
"""
import json


class Case:
    """Nodes go by their labels, and 0 is no node."""

    def __init__(self, text):
        items, self.n, self.x = map(json.loads, text.splitlines())
        self.order = [item for item in items if item]
        self.root = items[0]
        self.left, self.right, self.size = ([0] * (self.n + 1) for _ in range(3))
        for slot, item in enumerate(items[1:]):
            (self.right if slot % 2 else self.left)[self.order[slot // 2]] = item or 0
        for node in reversed(self.order):
            self.size[node] = 1 + self.size[self.left[node]] + self.size[self.right[node]]

    def children(self, node):
        return [child for child in (self.left[node], self.right[node]) if child]

    def regions(self, x):
        return self.size[self.left[x]], self.size[self.right[x]], self.n - self.size[x]

    def wins(self, *regions):
        return max(regions) > self.n // 2


def right(case):
    return case.wins(*case.regions(case.x))


def counting(count):
    """A solution that counts the two subtrees of x in that way."""
    def solve(case):
        sizes = [count(case, child) if child else 0 for child in (case.left[case.x], case.right[case.x])]
        return case.wins(*sizes, case.n - 1 - sum(sizes))
    return solve


def searching(walk):
    """A solution that walks the whole tree in that way."""
    return lambda case: walk(case, case.root) == case.n and right(case)


def finding(step):
    """A solution that looks for x along those children, and counts no subtrees if it is not found."""
    def solve(case):
        seen = [case.root]
        for node in seen:
            seen += step(case, node)
        return case.x not in seen or right(case)
    return solve


def inorder(room, first, second):
    def count(case, node):
        stack, depth, seen = [0] * room, 0, 0
        while node or depth:
            while node:
                stack[depth], depth, node = node, depth + 1, getattr(case, first)[node]
            depth, seen, node = depth - 1, seen + 1, getattr(case, second)[stack[depth - 1]]
        return seen
    return count


def preorder(room, step):
    def count(case, node):
        stack, depth, seen = [node] * room, 1, 0
        while depth:
            depth, seen = depth - 1, seen + 1
            for child in case.children(stack[depth])[::step]:
                stack[depth], depth = child, depth + 1
        return seen
    return count


def levels(room):
    def count(case, node):
        level, seen = [node], 0
        while level:
            seen += len(level)
            level = [child for parent in level for child in case.children(parent)]
            if len(level) > room:
                raise IndexError
        return seen
    return count


def ring(room):
    """A circular queue that looks empty when it is full."""
    def count(case, node):
        queue, seen = [node], 0
        while 0 < len(queue) < room:
            queue, seen = queue[1:] + case.children(queue[0]), seen + 1
        return seen
    return count


def heap_indexes(bits):
    def count(case, node):
        index = {case.root: 1}
        for parent in case.order:
            index[case.left[parent]], index[case.right[parent]] = 2 * index[parent], 2 * index[parent] + 1
        below = [node]
        for parent in below:
            below += case.children(parent)
        return len({index[each] % 2**bits for each in below})
    return count


def links(case, node):
    """Counts the longest path down, not the nodes."""
    return 1 + max((links(case, child) for child in case.children(node)), default=0)


WRONG = {
    "the parent side only": lambda c: c.wins(c.regions(c.x)[2]),
    "the children only": lambda c: c.wins(*c.regions(c.x)[:2]),
    "no left region": lambda c: c.wins(*c.regions(c.x)[1:]),
    "no right region": lambda c: c.wins(*c.regions(c.x)[::2]),
    "children only at the root": lambda c: right(c) if c.x == c.root else c.wins(c.regions(c.x)[2]),
    "both subtrees at once": lambda c: c.wins(c.size[c.x] - 1, c.n - c.size[c.x]),
    "half is enough": lambda c: max(c.regions(c.x)) >= c.n // 2,
    "one more than a majority": lambda c: max(c.regions(c.x)) > (c.n + 1) // 2,
    "x counts for the parent side": lambda c: c.wins(*c.regions(c.x)[:2], c.regions(c.x)[2] + 1),
    "heights for sizes": counting(links),
    "x = 1 has no parent side": lambda c: c.wins(*c.regions(c.x)[:2 if c.x == 1 else 3]),
    "x = 1 is the root": lambda c: c.wins(*c.regions(c.root if c.x == 1 else c.x)),
    "x = n is a leaf": lambda c: (c.x == c.n > 1 and c.x != c.root) or right(c),
    "x = n has no subtrees": lambda c: c.wins(c.n - c.size[c.x]) if c.x == c.n and c.x != c.root else right(c),
    "only x = 1 can be the root": lambda c: c.x == c.root != 1 or right(c),
    "x = n is never the root": lambda c: c.x == c.root == c.n > 1 or right(c),
    "a search that trusts heap order": finding(lambda c, node: c.children(node) if node < c.x else []),
    "a search that takes one child": finding(lambda c, node: c.children(node)[:1]),
    "an inorder stack of 64": counting(inorder(64, "left", "right")),
    "a mirrored inorder stack of 64": counting(inorder(64, "right", "left")),
    "a preorder stack of 40": searching(preorder(40, -1)),
    "a mirrored preorder stack of 40": searching(preorder(40, 1)),
    "levels of 47 below x": counting(levels(47)),
    "levels of 47 in the search": searching(levels(47)),
    **{f"a circular queue of {room}": counting(ring(room)) for room in (16, 32, 40)},
    "32-bit heap indexes": counting(heap_indexes(32)),
    "64-bit heap indexes": counting(heap_indexes(64)),
}
