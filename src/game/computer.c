/* A game against the computer: its turn, and what a person's undo takes back. */
#include "game/game.h"

#include <assert.h>

void td_game_respond(td_game *game)
{
    td_player computer = game->settings.computer;
    for (uint32_t searched = 0; computer != TD_NOBODY && td_turn(game) == computer;) {
        td_status status = td_game_play(game, game->tree->label[td_perfect_move(game, &searched)], NULL);
        assert(status == TD_OK && game->plies[game->played - 1].lost == 0);
        (void)status;
    }
}

int32_t td_game_undo_point(const td_game *game)
{
    for (uint32_t number = game->played; number-- > 0;)
        if (td_mover(game, number) != game->settings.computer)
            return (int32_t)number;
    return TD_NONE;
}
