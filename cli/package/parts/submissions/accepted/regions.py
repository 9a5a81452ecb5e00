#!/usr/bin/env python3
# The three regions around x, as in regions.cpp. The time limit follows from this, the slowest accepted submission.
import re
from array import array


def main() -> None:
    listed, n, x = input(), int(input()), int(input())
    # Arrays, and one item at a time, keep the largest cases within a judge's memory.
    order = array("i")  # level by level, the root first
    parent = array("i", [0]) * (n + 1)
    # Items 2i + 1 and 2i + 2 are the children of order[i].
    for at, item in enumerate(re.finditer(r"null|[0-9]+", listed)):
        if item.group() != "null":
            node = int(item.group())
            parent[node] = order[(at - 1) // 2] if at else 0
            order.append(node)
    size = array("i", [1]) * (n + 1)
    for node in reversed(order):
        size[parent[node]] += size[node]
    regions = [n - size[x]] + [size[node] for node in order if parent[node] == x]
    print("true" if max(regions) > n // 2 else "false")


main()
