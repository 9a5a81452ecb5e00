// Replies only at the parent of x.
#include "read_case.hpp"

int main()
{
    Case game = read_case();
    std::vector<int> size = subtree_sizes(game);
    answer(game.n - size[game.x] > game.n / 2);
}
