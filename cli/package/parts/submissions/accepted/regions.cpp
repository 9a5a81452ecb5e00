// x cuts the tree into three regions. Blue can seal off any one of them, and wins if it holds over half of the nodes.
#include "read_case.hpp"

int main()
{
    Case game = read_case();
    std::vector<int> size = subtree_sizes(game);
    int left = size[game.left[game.x]], right = size[game.right[game.x]], above = game.n - size[game.x];
    answer(std::max({left, right, above}) > game.n / 2);
}
