/* A list, a newline, and moves. Whatever position they reach, every view can be written, a perfect finish
 * is legal and ends as promised, and undoing leads back. */
#include <stdlib.h>
#include <string.h>
#include <treeduel/treeduel.h>

static void require(bool condition)
{
    if (!condition)
        abort();
}

static bool take_ascii(void *context, const char *bytes, size_t size)
{
    (void)context;
    for (size_t i = 0; i < size; i++)
        require(bytes[i] == '\n' || (bytes[i] >= ' ' && bytes[i] <= '~'));
    return true;
}

static void check_position(td_game *game, uint32_t n, td_style style)
{
    td_position start = td_game_position(game);
    for (td_view view = TD_VIEW_TEXT; view <= TD_VIEW_JSON; view++) {
        td_status status = td_game_write(game, view, &style, (td_sink){take_ascii, NULL}, NULL);
        require(status == (view >= TD_VIEW_VERDICT && start.played == 0 ? TD_ERROR_X : TD_OK));
    }
    int32_t line[TD_MAX_DRAWN];
    uint32_t count = td_game_list(game, TD_LIST_FINISH, line), blue = 0;
    require(start.played + count == n);
    for (uint32_t i = 0; i < count; i++)
        require(td_game_play(game, line[i], NULL) == TD_OK && td_game_move(game, start.played + i).lost == 0);
    for (uint32_t number = 0; number < n; number++)
        blue += td_game_move(game, number).player == TD_BLUE;
    require(blue == start.blue);
    while (count--)
        require(td_game_undo(game));
    td_position again = td_game_position(game);
    require(again.turn == start.turn && again.blue == start.blue && again.hint == start.hint);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data, *moves = memchr(text, '\n', size);
    td_tree *tree = NULL;
    td_game *game = NULL;
    if (moves && td_tree_from_text(text, (size_t)(moves - text), TD_LAYOUT_LEVEL, &tree, NULL) == TD_OK &&
        td_tree_size(tree) <= TD_MAX_DRAWN && td_game_new(tree, &game, NULL) == TD_OK) {
        size_t length = size - (size_t)(moves - text);
        td_error error;
        /* A refused list plays nothing, so its first half then gets a chance. */
        for (; td_game_play_text(game, moves, length, &error) != TD_OK; length /= 2)
            require(td_game_position(game).played == 0 && take_ascii(NULL, error.message, strlen(error.message)));
        check_position(game, td_tree_size(tree), (td_style){.columns = (uint32_t)size % 120, .scores = size % 2});
    }
    td_game_free(game);
    td_tree_free(tree);
    return 0;
}
