/* The score of every reply, in one walk from x. */
#include "game/game.h"

static void walk_depth_first(td_game *game, uint32_t x)
{
    const td_tree *tree = game->tree;
    uint32_t *stack = game->path, waiting = 0, visited = 0;
    stack[waiting++] = x;
    game->toward[x] = TD_NO_NODE;
    game->behind[x] = tree->n;
    while (waiting) {
        uint32_t node = game->order[visited++] = stack[--waiting];
        for (int way = TD_WAYS; way-- > 0;) {
            uint32_t next = tree->next[way][node];
            if (next == TD_NO_NODE || next == game->toward[node])
                continue;
            game->toward[next] = node;
            game->behind[next] = td_tree_region(tree, node, way);
            stack[waiting++] = next;
        }
    }
}

/* Red moves first, so against a y at distance d, blue keeps the path from d / 2 + 1 steps out. */
void td_hang_from(td_game *game, uint32_t x)
{
    walk_depth_first(game, x);
    uint32_t *path = game->path, distance = 0;
    path[0] = x;
    game->score[x] = 0;
    for (uint32_t i = 1; i < game->tree->n; i++) {
        uint32_t y = game->order[i];
        while (path[distance] != game->toward[y])
            distance--;
        path[++distance] = y;
        game->score[y] = game->behind[path[distance / 2 + 1]];
    }
}

uint32_t td_game_replies(const td_game *game, td_reply *replies)
{
    uint32_t count = 0;
    for (uint32_t i = 0; game->played > 0 && i < game->tree->n; i++) {
        uint32_t y = game->by_label[i];
        if (y != td_opening(game))
            replies[count++] = (td_reply){game->tree->label[y], game->score[y]};
    }
    return count;
}
