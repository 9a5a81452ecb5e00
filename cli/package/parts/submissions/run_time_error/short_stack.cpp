// Counts nodes in inorder, with a stack that is deep enough for any balanced tree.
#include "read_case.hpp"

static int count(const Case &game, int node)
{
    std::vector<int> stack(64);
    int nodes = 0;
    for (size_t depth = 0; node != 0 || depth > 0; nodes++) {
        for (; node != 0; node = game.left[node])
            stack.at(depth++) = node;
        node = game.right[stack[--depth]];
    }
    return nodes;
}

int main()
{
    Case game = read_case();
    int left = count(game, game.left[game.x]), right = count(game, game.right[game.x]);
    answer(std::max({left, right, game.n - 1 - left - right}) > game.n / 2);
}
