#include "oracle.h"

void oracle_start(oracle *search, const model *tree)
{
    memset(search, 0, sizeof *search);
    search->n = tree->n;
    for (int node = 0; node < tree->n; node++) {
        const struct TreeNode *children[] = {tree->nodes[node].left, tree->nodes[node].right};
        for (int side = 0; side < 2; side++) {
            if (children[side]) {
                search->neighbours[node] |= 1U << (children[side] - tree->nodes);
                search->neighbours[children[side] - tree->nodes] |= 1U << node;
            }
        }
    }
    for (unsigned set = 1; set < 1U << ORACLE_LIMIT; set++)
        search->base3[set] = (uint16_t)(3U * search->base3[set / 2] + set % 2);
}

unsigned oracle_moves(const oracle *search, board now)
{
    unsigned own = now.blue_next ? now.blue : now.red, reach = own ? 0 : (1U << search->n) - 1;
    for (int node = 0; node < search->n; node++)
        if (own >> node & 1)
            reach |= search->neighbours[node];
    return reach & ~(now.red | now.blue);
}

board oracle_pass(const oracle *search, board now)
{
    return oracle_moves(search, now) ? now : (board){now.red, now.blue, !now.blue_next};
}

board oracle_play(board now, int node)
{
    return now.blue_next ? (board){now.red, now.blue | 1U << node, false}
                         : (board){now.red | 1U << node, now.blue, true};
}

uint32_t oracle_value(oracle *search, board now)
{
    uint8_t *known = &search->known[search->base3[now.red] + 2 * search->base3[now.blue]][now.blue_next];
    if (*known)
        return *known - 1U;
    now = oracle_pass(search, now);
    unsigned moves = oracle_moves(search, now);
    uint32_t best = !moves ? (uint32_t)__builtin_popcount(now.blue) : now.blue_next ? 0 : ORACLE_LIMIT;
    for (int node = 0; node < search->n; node++) {
        uint32_t value = moves >> node & 1 ? oracle_value(search, oracle_play(now, node)) : best;
        best = (value > best) == now.blue_next ? value : best;
    }
    *known = (uint8_t)(best + 1);
    return best;
}
