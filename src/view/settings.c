/* A game's settings. */
#include "game/game.h"
#include "game/steps.h"
#include "words/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

td_status td_game_set(td_game *game, td_setting setting, uint32_t value, td_error *error)
{
    enum { MOST_PIXELS = 100000 };
    uint32_t steps = td_step_count(game->tree);
    const uint32_t most[TD_SETTINGS] = {
        [TD_SET_COMPUTER] = TD_BLUE, [TD_SET_STEP] = steps,        [TD_SET_CODE] = TD_CODE_C,
        [TD_SET_SIZES] = 1,          [TD_SET_WIDTH] = MOST_PIXELS, [TD_SET_HEIGHT] = MOST_PIXELS,
        [TD_SET_BARE] = 1,           [TD_SET_SCORE_MOVES] = 1,     [TD_SET_CALLS] = 1};
    if (setting == TD_SET_STEP && value > steps)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE,
                       "there is no step %" PRIu32 ": this tree has steps 1 to %" PRIu32, value, steps);
    if ((unsigned)setting >= TD_SETTINGS || value > most[setting])
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "setting %d cannot be %" PRIu32, (int)setting, value);
    game->setting[setting] = value;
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
    if (td_find_language(language, &game->language))
        return TD_OK;
    td_describe(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "the languages are");
    for (uint32_t i = 0; td_language(i); i++)
        td_describe_more(error, "%s %s", i == 0 ? "" : td_language(i + 1) ? "," : " and", td_language(i));
    return TD_ERROR_ARGUMENT;
}
