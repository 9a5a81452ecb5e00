// Rounds half of n down, and takes that for a majority.
#include "read_case.hpp"

int main()
{
    Case game = read_case();
    std::vector<int> size = subtree_sizes(game);
    int left = size[game.left[game.x]], right = size[game.right[game.x]], above = game.n - size[game.x];
    answer(std::max({left, right, above}) >= game.n / 2);
}
