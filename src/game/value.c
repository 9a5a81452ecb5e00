/* What a position is worth, whose turn it is, and which moves are open. */
#include "game/game.h"

/* x, or the best x while there is none. */
static uint32_t opening(const td_game *game)
{
    return game->order[0];
}

uint32_t td_blue_final(const td_game *game)
{
    if (game->played < 2)
        return td_verdict_at(game->tree, opening(game)).blue;
    /* The middle node of an odd gap goes to whoever moves next. */
    bool red_next = td_mover(game, game->played - 1) == TD_BLUE;
    return game->behind[game->path[game->red_front + 1 + (td_gap(game) + red_next) / 2]];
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
        return opening(game);
    if (game->played == 1)
        return td_game_find(game, td_verdict_at(game->tree, opening(game)).best);
    if (td_gap(game) == 0)
        return TD_NO_NODE;
    return game->path[td_turn(game) == TD_RED ? game->red_front + 1 : game->blue_front - 1];
}

td_position td_game_position(const td_game *game)
{
    td_position position = {.turn = td_turn(game), .played = game->played, .hint = TD_NONE};
    position.blue = td_blue_final(game);
    position.red = game->tree->n - position.blue;
    if (position.turn == TD_NOBODY)
        return position;
    position.passed = game->played > 0 && position.turn == td_mover(game, game->played - 1);
    /* With the gap closed, fill in one branch after another. */
    uint32_t hint = td_key_move(game);
    for (uint32_t i = 0; hint == TD_NO_NODE; i++)
        if (td_is_legal(game, game->order[i]))
            hint = game->order[i];
    position.hint = game->tree->label[hint];
    return position;
}
