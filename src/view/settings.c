/* A game's settings. */
#include "game/game.h"
#include "game/steps.h"
#include "words/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PIXELS = 100000 };

td_status td_game_set(td_game *game, td_setting setting, uint32_t value, td_error *error)
{
    td_settings changed = game->settings;
    bool valid = false;
    switch (setting) {
    case TD_SET_COMPUTER:
        valid = value == TD_NOBODY || value == TD_RED || value == TD_BLUE;
        changed.computer = (td_player)value;
        break;
    case TD_SET_STEP:
        if (value > td_step_count(game->tree))
            return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE,
                           "there is no step %" PRIu32 ": this tree has steps 1 to %" PRIu32, value,
                           td_step_count(game->tree));
        valid = true;
        changed.step = value;
        break;
    case TD_SET_CODE:
        valid = value == TD_CODE_PYTHON || value == TD_CODE_C;
        changed.code = (td_code)value;
        break;
    case TD_SET_WIDTH:
    case TD_SET_HEIGHT:
        valid = value <= MOST_PIXELS;
        *(setting == TD_SET_WIDTH ? &changed.width : &changed.height) = (int32_t)value;
        break;
    case TD_SET_SIZES:
        valid = value <= 1;
        changed.sizes = value;
        break;
    case TD_SET_BARE:
        valid = value <= 1;
        changed.bare = value;
        break;
    case TD_SET_SCORE_MOVES:
        valid = value <= 1;
        changed.score_moves = value;
        break;
    case TD_SET_CALLS:
        valid = value <= 1;
        changed.calls = value;
        break;
    }
    if (!valid)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "setting %d cannot be %" PRIu32, (int)setting, value);
    game->settings = changed;
    if (setting == TD_SET_CALLS) {
        free(game->marks);
        game->marks = NULL;
    }
    return TD_OK;
}

td_status td_game_mark_call(td_game *game, int32_t node, td_call call, const char *returned, td_error *error)
{
    /* None of these needs escaping in any picture. */
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,()[]";
    uint32_t index = td_game_find(game, node);
    if (index == TD_NO_NODE || (unsigned)call > TD_CALL_DONE)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "node %" PRId32 " cannot have call %d", node, (int)call);
    if (!game->marks)
        game->marks = calloc(game->tree->n, sizeof *game->marks);
    if (!game->marks)
        return td_fail_memory(error);
    td_call_mark *mark = &game->marks[index];
    size_t size = strspn(returned, plain);
    mark->call = call;
    snprintf(mark->returned, sizeof mark->returned, "%s", returned[size] || size > TD_MOST_RETURNED ? "..." : returned);
    return TD_OK;
}

td_status td_game_set_language(td_game *game, const char *language, td_error *error)
{
    uint32_t found = 0;
    if (td_find_language(language, &found)) {
        game->settings.language = found;
        return TD_OK;
    }
    td_describe(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "the languages are");
    for (uint32_t i = 0; td_language(i); i++)
        td_describe_more(error, "%s %s", i == 0 ? "" : td_language(i + 1) ? "," : " and", td_language(i));
    return TD_ERROR_ARGUMENT;
}
