#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// Nodes go by their labels, and 0 is no node.
struct Case {
    int n = 0, x = 0;
    std::vector<int> order; // level by level, the root first
    std::vector<int> left, right, parent;
};

inline Case read_case()
{
    std::ios::sync_with_stdio(false);
    Case game;
    std::string list;
    std::cin >> list >> game.n >> game.x;
    game.left = game.right = game.parent = std::vector<int>(game.n + 1);
    // Items 2i + 1 and 2i + 2 are the children of order[i].
    for (size_t at = 1, item = 0; at < list.size(); at++, item++) {
        int node = 0;
        for (; list[at] != ',' && list[at] != ']'; at++)
            if (list[at] >= '0' && list[at] <= '9')
                node = 10 * node + (list[at] - '0');
        if (node == 0)
            continue;
        if (item > 0) {
            game.parent[node] = game.order[(item - 1) / 2];
            (item % 2 ? game.left : game.right)[game.parent[node]] = node;
        }
        game.order.push_back(node);
    }
    return game;
}

inline void answer(bool blue_wins)
{
    std::cout << (blue_wins ? "true" : "false") << '\n';
}

// The size of every node's subtree.
inline std::vector<int> subtree_sizes(const Case &game)
{
    std::vector<int> size(game.n + 1);
    for (auto node = game.order.rbegin(); node != game.order.rend(); ++node)
        size[*node] = 1 + size[game.left[*node]] + size[game.right[*node]];
    return size;
}
