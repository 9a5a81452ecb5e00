/* The library for JavaScript, which can pass only numbers: one tree, one game, and one buffer of text
 * each way. A function that fails returns false and leaves its error in the output as "LINE COLUMN MESSAGE". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <treeduel/treeduel.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define EXPORT(name)
#endif

static td_case current;
static bool has_more;
static td_game *game;
static td_error error;
static struct {
    char *bytes;
    size_t size, capacity;
} input, output;

static bool write_output(void *context, const char *bytes, size_t size)
{
    (void)context;
    if (output.size + size > output.capacity) {
        char *grown = realloc(output.bytes, 2 * (output.size + size));
        if (!grown)
            return false;
        output.bytes = grown;
        output.capacity = 2 * (output.size + size);
    }
    memcpy(output.bytes + output.size, bytes, size);
    output.size += size;
    return true;
}

static td_sink fresh_output(void)
{
    output.size = 0;
    return (td_sink){write_output, NULL};
}

static bool answer(const char *text)
{
    return fresh_output().write(NULL, text, strlen(text));
}

static bool succeeded(td_status status)
{
    char text[sizeof error.message + 32];
    if (status != TD_OK) {
        snprintf(text, sizeof text, "%u %u %s", (unsigned)error.line, (unsigned)error.column, error.message);
        answer(text);
    }
    return status == TD_OK;
}

EXPORT("input") char *bridge_input(size_t size)
{
    free(input.bytes);
    input.bytes = malloc(size + 1);
    input.size = input.bytes ? size : 0;
    return input.bytes;
}

EXPORT("output") const char *bridge_output(void)
{
    return output.bytes;
}

EXPORT("outputSize") size_t bridge_output_size(void)
{
    return output.size;
}

/* Takes the first case of the input, with its x played if it has one. On failure the old game stays. */
EXPORT("load") bool bridge_load(td_layout layout)
{
    td_reader *reader = NULL;
    td_case first = {0}, second = {0};
    td_game *fresh = NULL;
    td_read_options options = {.layout = layout, .x_optional = true};
    bool loaded = succeeded(td_reader_from_text(input.bytes, input.size, &options, &reader, &error)) &&
                  succeeded(td_read_case(reader, &first, &error)) && succeeded(td_game_new(first.tree, &fresh, &error));
    if (loaded) {
        td_status next = td_read_case(reader, &second, &error);
        loaded = succeeded(next == TD_END ? TD_OK : next); /* damage after a case may be part of it */
    }
    td_game_free(loaded ? game : fresh);
    td_tree_free(loaded ? current.tree : first.tree);
    if (loaded) {
        current = first;
        game = fresh;
        has_more = second.tree != NULL;
        if (first.x != TD_NONE)
            td_game_play(game, first.x, NULL);
    }
    td_tree_free(second.tree);
    td_reader_free(reader);
    return loaded;
}

EXPORT("generate") bool bridge_generate(uint32_t n, td_gen_shape shape, uint32_t seed)
{
    td_gen_options options = {.shape = shape, .answer = TD_ANSWER_CLOSE, .ordered = true, .seed = seed};
    return succeeded(td_generate(n, 1, &options, fresh_output(), &error));
}

EXPORT("list") bool bridge_list(void)
{
    return succeeded(td_tree_write(current.tree, fresh_output(), &error));
}

EXPORT("play") bool bridge_play(void)
{
    return succeeded(td_game_play_text(game, input.bytes, input.size, &error));
}

EXPORT("undo") bool bridge_undo(void)
{
    return td_game_undo(game);
}

EXPORT("position") bool bridge_position(void)
{
    td_position now = td_game_position(game);
    char text[160];
    snprintf(text, sizeof text,
             "{\"n\":%u,\"turn\":%d,\"passed\":%d,\"played\":%u,\"hint\":%d,\"drawable\":%d,\"more\":%d}",
             (unsigned)td_tree_size(current.tree), (int)now.turn, now.passed, (unsigned)now.played, (int)now.hint,
             td_tree_size(current.tree) <= TD_MAX_DRAWN, has_more);
    return answer(text);
}

EXPORT("move") bool bridge_move(uint32_t number)
{
    td_move move = td_game_move(game, number);
    char text[96];
    snprintf(text, sizeof text, "{\"player\":%d,\"node\":%d,\"lost\":%u}", (int)move.player, (int)move.node,
             (unsigned)move.lost);
    return answer(text);
}

/* The browser wraps lines itself. */
EXPORT("view") bool bridge_view(td_view view, bool scores, bool no_spoilers)
{
    td_style style = {
        .columns = UINT32_MAX, .scores = scores, .no_spoilers = no_spoilers, .also_heap = current.also_heap};
    return succeeded(td_game_write(game, view, &style, fresh_output(), &error));
}
