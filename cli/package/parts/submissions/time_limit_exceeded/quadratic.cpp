// Climbs from every node to the root, to count it in the subtree of each ancestor.
#include "read_case.hpp"

int main()
{
    Case game = read_case();
    std::vector<int> size(game.n + 1);
    for (int node : game.order)
        for (int above = node; above != 0; above = game.parent[above])
            size[above]++;
    answer(std::max({size[game.left[game.x]], size[game.right[game.x]], game.n - size[game.x]}) > game.n / 2);
}
