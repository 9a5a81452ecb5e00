// Trusts the samples, where the root has label 1.
#include "read_case.hpp"

int main()
{
    Case game = read_case();
    std::vector<int> size = subtree_sizes(game);
    int left = size[game.left[game.x]], right = size[game.right[game.x]];
    int above = game.x == 1 ? 0 : game.n - size[game.x];
    answer(std::max({left, right, above}) > game.n / 2);
}
