/* Making and taking back moves, by a person or the computer. */
#include "game/game.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

/* All memory is taken here, so that no move can fail for want of it. */
td_status td_game_new(const td_tree *tree, td_game **result, td_error *error)
{
    enum { ARRAYS = 6 };
    *result = NULL;
    size_t n = tree->n;
    td_game *game = malloc(sizeof *game);
    uint32_t *arrays = td_array(n, ARRAYS * sizeof *arrays + sizeof(td_ply) + 1);
    if (!game || !arrays) {
        free(game);
        free(arrays);
        return td_fail_memory(error);
    }
    td_ply *plies = (td_ply *)(arrays + ARRAYS * n);
    *game = (td_game){.tree = tree,
                      .by_label = arrays,
                      .order = arrays + n,
                      .toward = arrays + 2 * n,
                      .behind = arrays + 3 * n,
                      .score = arrays + 4 * n,
                      .path = arrays + 5 * n,
                      .plies = plies,
                      .owner = (uint8_t *)(plies + n)};
    memset(game->owner, TD_NOBODY, n);
    td_tree_sort_by_label(tree, game->by_label, game->order);
    td_hang_from(game, td_tree_centroid(tree));
    *result = game;
    return TD_OK;
}

void td_game_free(td_game *game)
{
    if (!game)
        return;
    free(game->by_label);
    free(game->marks);
    free(game);
}

static td_status refuse_move(td_game *game, int32_t label, uint32_t node, td_error *error)
{
    td_player turn = td_turn(game), owner = node == TD_NO_NODE ? TD_NOBODY : (td_player)game->owner[node];
    game->refused = label;
    game->refusal = node == TD_NO_NODE ? TD_MARK("Node {node} is not in the tree.")
                    : owner == TD_RED  ? TD_MARK("Node {node} is already red.")
                    : owner == TD_BLUE ? TD_MARK("Node {node} is already blue.")
                    : turn == TD_RED   ? TD_MARK("Node {node} touches no red node, and it is red's turn.")
                                       : TD_MARK("Node {node} touches no blue node, and it is blue's turn.");
    if (game->played == 0)
        return TD_FAIL(error, TD_ERROR_MOVE, TD_NOWHERE, "red cannot open at %" PRId32 ": it is not in the tree",
                       label);
    td_describe(error, TD_ERROR_MOVE, TD_NOWHERE, "move %" PRIu32 " is illegal: %" PRId32 " ", game->played, label);
    if (node == TD_NO_NODE)
        td_describe_more(error, "is not in the tree");
    else if (owner)
        td_describe_more(error, "is already %s", td_player_name(owner));
    else
        td_describe_more(error, "touches no %s node, and it is %s's turn", td_player_name(turn), td_player_name(turn));
    if (turn == TD_NOBODY)
        td_describe_more(error, ", and the game is over");
    return TD_ERROR_MOVE;
}

static void lay_path(td_game *game, uint32_t y)
{
    uint32_t length = 0;
    for (uint32_t node = y; node != TD_NO_NODE; node = game->toward[node])
        length++;
    game->red_front = 0;
    game->blue_front = length - 1;
    for (uint32_t node = y; node != TD_NO_NODE; node = game->toward[node])
        game->path[--length] = node;
}

td_status td_game_play(td_game *game, int32_t label, td_error *error)
{
    uint32_t node = td_game_find(game, label);
    if (node == TD_NO_NODE || !td_is_legal(game, node))
        return refuse_move(game, label, node, error);
    td_player player = td_turn(game);
    uint32_t best = td_key_move(game), before = td_blue_final(game);

    if (game->played == 0)
        td_hang_from(game, node);
    else if (game->played == 1)
        lay_path(game, node);
    else if (node == best && player == TD_RED)
        game->red_front++;
    else if (node == best)
        game->blue_front--;
    game->owner[node] = (uint8_t)player;
    game->held_by_blue += player == TD_BLUE;
    td_ply *ply = &game->plies[game->played++];
    *ply = (td_ply){node, 0, best};
    uint32_t after = td_blue_final(game);
    assert(player == TD_BLUE ? after <= before : after >= before); /* no move beats perfect play */
    assert(game->played < 2 || game->red_front < game->blue_front);
    ply->lost = player == TD_BLUE ? before - after : after - before;
    return TD_OK;
}

bool td_game_undo(td_game *game)
{
    if (game->played == 0)
        return false;
    uint32_t node = game->plies[--game->played].node;
    if (game->played >= 2) {
        game->red_front -= node == game->path[game->red_front];
        game->blue_front += node == game->path[game->blue_front];
    }
    game->held_by_blue -= game->owner[node] == TD_BLUE;
    game->owner[node] = TD_NOBODY;
    if (game->played == 0)
        td_hang_from(game, td_tree_centroid(game->tree));
    return true;
}

td_move td_game_move(const td_game *game, uint32_t number)
{
    if (number >= game->played)
        return (td_move){TD_NOBODY, TD_NONE, 0};
    td_ply ply = game->plies[number];
    return (td_move){td_mover(game, number), game->tree->label[ply.node], ply.lost};
}

void td_game_respond(td_game *game)
{
    td_player computer = (td_player)game->setting[TD_SET_COMPUTER];
    for (uint32_t searched = 0; computer != TD_NOBODY && td_turn(game) == computer;) {
        td_status status = td_game_play(game, game->tree->label[td_perfect_move(game, &searched)], NULL);
        assert(status == TD_OK && game->plies[game->played - 1].lost == 0);
        (void)status;
    }
}

int32_t td_game_undo_point(const td_game *game)
{
    for (uint32_t number = game->played; number-- > 0;)
        if (td_mover(game, number) != (td_player)game->setting[TD_SET_COMPUTER])
            return (int32_t)number;
    return TD_NONE;
}
