// Gives blue both subtrees of x at once.
#include "read_case.hpp"

int main()
{
    Case game = read_case();
    std::vector<int> size = subtree_sizes(game);
    answer(std::max(size[game.x] - 1, game.n - size[game.x]) > game.n / 2);
}
