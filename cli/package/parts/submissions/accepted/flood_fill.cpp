// Tries each neighbour of x as blue's reply, and paints all that blue can reach from there.
#include "read_case.hpp"

int main()
{
    Case game = read_case();
    std::vector<bool> taken(game.n + 1);
    taken[0] = taken[game.x] = true;
    int best = 0;
    for (int reply : {game.left[game.x], game.right[game.x], game.parent[game.x]}) {
        int blue = 0;
        for (std::vector<int> open = {reply}; !open.empty();) {
            int node = open.back();
            open.pop_back();
            if (taken[node])
                continue;
            taken[node] = true;
            blue++;
            open.insert(open.end(), {game.left[node], game.right[node], game.parent[node]});
        }
        best = std::max(best, blue);
    }
    answer(best > game.n - best);
}
