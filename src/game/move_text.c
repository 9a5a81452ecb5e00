/* Playing a written list of moves. */
#include "game/game.h"

#include <string.h>

/* The size of the comma there, or 0. A Chinese keyboard types the second, and a Chinese list has the third. */
static size_t comma_at(const char *text, size_t size)
{
    static const char *const commas[] = {",", "，", "、"};
    for (size_t i = 0; i < sizeof commas / sizeof *commas; i++)
        if (size >= strlen(commas[i]) && memcmp(text, commas[i], strlen(commas[i])) == 0)
            return strlen(commas[i]);
    return 0;
}

static bool parts_moves(const char *text, size_t size)
{
    return comma_at(text, size) || (*text != '\0' && strchr(" \t\r\n[]", *text));
}

static td_status refuse_word(td_game *game, const char *word, size_t size, td_error *error)
{
    enum { SHOWN = 24 };
    game->refusal = TD_MARK("A move is the label of one node, such as 3.");
    td_describe(error, TD_ERROR_MOVE, TD_NOWHERE, "move %" PRIu32 " is '", game->played);
    for (size_t i = 0; i < size && i < SHOWN; i++)
        td_describe_more(error, word[i] >= ' ' && word[i] <= '~' ? "%c" : "\\x%02x", (unsigned char)word[i]);
    td_describe_more(error, "%s', which is not a label; write moves as 2,1,4 and leave out passes",
                     size > SHOWN ? "..." : "");
    return TD_ERROR_MOVE;
}

static td_status play_word(td_game *game, const char *word, size_t size, td_error *error)
{
    int64_t label = 0;
    for (size_t i = 0; i < size; i++) {
        label = 10 * label + (word[i] - '0');
        if (word[i] < '0' || word[i] > '9' || label > INT32_MAX)
            return refuse_word(game, word, size, error);
    }
    return size ? td_game_play(game, (int32_t)label, error) : refuse_word(game, word, size, error);
}

td_status td_game_play_text(td_game *game, const char *text, size_t size, td_error *error)
{
    uint32_t before = game->played;
    td_status status = TD_OK;
    bool after_move = false;
    for (size_t at = 0; at < size && status == TD_OK;) {
        size_t length = 0;
        while (at + length < size && !parts_moves(text + at + length, size - at - length))
            length++;
        size_t comma = comma_at(text + at, size - at);
        if (length || (comma && !after_move))
            status = play_word(game, text + at, length, error);
        after_move = length || (after_move && !comma);
        at += length ? length : comma ? comma : 1;
    }
    while (status != TD_OK && game->played > before)
        td_game_undo(game);
    return status;
}
