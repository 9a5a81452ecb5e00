/* What a position is worth, whose turn it is, and which moves are open. */
#include "game/game.h"

#include <assert.h>

uint32_t td_game_find(const td_game *game, int32_t label)
{
    uint32_t low = 0, high = game->tree->n - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (game->tree->label[game->by_label[middle]] < label)
            low = middle + 1;
        else
            high = middle;
    }
    return game->tree->label[game->by_label[low]] == label ? game->by_label[low] : TD_NO_NODE;
}

/* Blue's final count when red's front is there and the gap so long. Its middle node goes to whoever moves next. */
static uint32_t race(const td_game *game, uint32_t red_front, uint32_t gap, bool red_next)
{
    return game->behind[game->path[red_front + 1 + (gap + red_next) / 2]];
}

uint32_t td_blue_final(const td_game *game)
{
    if (game->played < 2)
        return td_verdict_at(game->tree, td_opening(game)).blue;
    return race(game, game->red_front, td_gap(game), td_mover(game, game->played - 1) == TD_BLUE);
}

uint32_t td_blue_final_after(const td_game *game, uint32_t node)
{
    assert(td_is_legal(game, node));
    if (game->played < 2)
        return game->played ? game->score[node] : td_verdict_at(game->tree, node).blue;
    bool advances = node == td_key_move(game), by_red = td_turn(game) == TD_RED;
    return race(game, game->red_front + (advances && by_red), td_gap(game) - advances, !by_red);
}

td_player td_turn(const td_game *game)
{
    if (game->played == game->tree->n)
        return TD_NOBODY;
    if (game->played == 0)
        return TD_RED;
    td_player next = td_opponent(td_mover(game, game->played - 1));
    if (game->played == 1 || td_gap(game) > 0)
        return next;
    uint32_t blue_to_come = td_blue_final(game) - game->held_by_blue;
    uint32_t red_to_come = game->tree->n - game->played - blue_to_come;
    return (next == TD_BLUE ? blue_to_come : red_to_come) ? next : td_opponent(next);
}

bool td_is_legal(const td_game *game, uint32_t node)
{
    if (game->owner[node] != TD_NOBODY)
        return false;
    td_player turn = td_turn(game);
    for (int way = 0; way < TD_WAYS; way++) {
        uint32_t neighbour = game->tree->next[way][node];
        if (neighbour != TD_NO_NODE && game->owner[neighbour] == turn)
            return true;
    }
    return game->played < 2;
}

uint32_t td_key_move(const td_game *game)
{
    if (game->played == 0)
        return td_opening(game);
    if (game->played == 1)
        return td_game_find(game, td_verdict_at(game->tree, td_opening(game)).best);
    if (td_gap(game) == 0)
        return TD_NO_NODE;
    return game->path[td_turn(game) == TD_RED ? game->red_front + 1 : game->blue_front - 1];
}

/* The key move, or with the gap closed, a move that fills in one branch after another. */
uint32_t td_perfect_move(const td_game *game, uint32_t *searched)
{
    assert(td_turn(game) != TD_NOBODY);
    uint32_t node = td_key_move(game);
    for (; node == TD_NO_NODE; ++*searched)
        if (td_is_legal(game, game->order[*searched]))
            node = game->order[*searched];
    return node;
}

td_position td_game_position(const td_game *game)
{
    td_position position = {.turn = td_turn(game), .played = game->played, .hint = TD_NONE};
    position.blue = td_blue_final(game);
    position.red = game->tree->n - position.blue;
    if (position.turn == TD_NOBODY)
        return position;
    position.passed = game->played > 0 && position.turn == td_mover(game, game->played - 1);
    uint32_t searched = 0;
    position.hint = game->tree->label[td_perfect_move(game, &searched)];
    return position;
}
