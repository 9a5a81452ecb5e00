/* The lists of td_game_list. */
#include "game/game.h"

#include <assert.h>

static bool is_safe_opening(const td_tree *tree, uint32_t node)
{
    return 2 * tree->size[node] >= tree->n && td_verdict_at(tree, node).outcome != TD_WIN;
}

/* Of the moves after y, only an odd gap makes one better than another. */
static bool is_optimal(const td_game *game, uint32_t node)
{
    if (game->played == 0)
        return is_safe_opening(game->tree, node);
    if (game->played == 1)
        return game->score[node] == td_blue_final(game);
    return td_gap(game) % 2 == 0 || node == td_key_move(game);
}

static uint32_t list_by_label(const td_game *game, td_list list, int32_t *labels)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < game->tree->n; i++) {
        uint32_t node = game->by_label[i];
        if (list == TD_LIST_SAFE_OPENINGS
                ? is_safe_opening(game->tree, node)
                : td_is_legal(game, node) && (list == TD_LIST_LEGAL || is_optimal(game, node)))
            labels[count++] = game->tree->label[node];
    }
    return count;
}

/* Once the gap is closed, each side fills in its share in depth-first order from x, where every node
 * comes after a neighbour of its own colour. Blue's share is one run of that order. */
typedef struct shares {
    const td_game *game;
    const uint32_t *path; /* from x to y: all taken by then */
    uint32_t path_length, blue_start, blue_end;
    struct {
        uint32_t at, on_path;
    } cursor[2]; /* red's, blue's */
} shares;

static uint32_t next_in_share(shares *left, td_player player)
{
    const td_game *game = left->game;
    bool for_blue = player == TD_BLUE;
    while (left->cursor[for_blue].at < game->tree->n) {
        uint32_t at = left->cursor[for_blue].at++, *on_path = &left->cursor[for_blue].on_path, node = game->order[at];
        bool is_blue = at >= left->blue_start && at < left->blue_end;
        if (*on_path < left->path_length && node == left->path[*on_path])
            ++*on_path;
        else if (game->owner[node] == TD_NOBODY && is_blue == for_blue)
            return node;
    }
    return TD_NO_NODE;
}

static uint32_t list_finish(const td_game *game, int32_t *labels)
{
    const td_tree *tree = game->tree;
    uint32_t count = 0, x = td_opening(game);
    if (game->played == 0)
        labels[count++] = tree->label[x];
    if (game->played + count == tree->n)
        return count;

    shares left = {.game = game};
    uint32_t red_front = 0, blue_front = 1, best_start[2] = {x, x};
    td_player turn = TD_RED;
    if (game->played < 2) {
        labels[count] = td_verdict_at(tree, x).best;
        best_start[1] = td_game_find(game, labels[count++]);
        left.path = best_start;
        left.path_length = 2;
    } else {
        left.path = game->path;
        while (game->path[left.path_length++] != game->plies[1].node)
            continue;
        red_front = game->red_front;
        blue_front = game->blue_front;
        turn = td_turn(game);
    }
    for (; red_front + 1 < blue_front; turn = td_opponent(turn))
        labels[count++] = tree->label[left.path[turn == TD_RED ? ++red_front : --blue_front]];

    while (game->order[left.blue_start] != left.path[blue_front])
        left.blue_start++;
    left.blue_end = left.blue_start + game->behind[left.path[blue_front]];
    assert(left.blue_start > 0 && left.blue_end <= tree->n); /* x is red's */
    for (; game->played + count < tree->n; turn = td_opponent(turn)) {
        uint32_t node = next_in_share(&left, turn);
        if (node != TD_NO_NODE)
            labels[count++] = tree->label[node];
    }
    return count;
}

uint32_t td_game_list(const td_game *game, td_list list, int32_t *labels)
{
    if (list == TD_LIST_FINISH)
        return list_finish(game, labels);
    return (unsigned)list <= TD_LIST_SAFE_OPENINGS ? list_by_label(game, list, labels) : 0;
}
