/* The library for JavaScript, which can pass only numbers: one tree, one game, and one buffer of text each way.
 * A function that writes to the output returns false if it could not. */
#include "src/base/escape.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <treeduel/treeduel.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define EXPORT(name)
#endif

static td_tree *tree;
static td_game *game;
static struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} input, output;

/* ---- The buffers ---- */

/* Makes room for a text, and ends it with a NUL. */
EXPORT("input") char *bridge_input(size_t size)
{
    free(input.bytes);
    input.bytes = calloc(size + 1, 1);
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

static bool write_output(void *context, const char *bytes, size_t size)
{
    (void)context;
    if (output.size + size > output.capacity) {
        char *grown = realloc(output.bytes, 2 * (output.size + size));
        if (!grown) {
            output.failed = true;
            return false;
        }
        output.bytes = grown;
        output.capacity = 2 * (output.size + size);
    }
    memcpy(output.bytes + output.size, bytes, size);
    output.size += size;
    return true;
}

static const td_sink to_output = {write_output, NULL};

static td_sink fresh_output(void)
{
    output.size = 0;
    output.failed = false;
    return to_output;
}

__attribute__((format(printf, 1, 2))) static bool put(const char *format, ...)
{
    char text[256];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    write_output(NULL, text, strlen(text));
    return !output.failed;
}

/* ---- Cases ---- */

static bool write_quoted(void *context, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        char spelt[8];
        at += td_spell_json(bytes + at, size - at, spelt);
        write_output(context, spelt, strlen(spelt));
    }
    return true;
}

/* In every language, so that it can follow a change of the page's. */
static void put_message(const td_error *error)
{
    put("\"code\":%d,\"line\":%" PRIu64 ",\"column\":%" PRIu64 ",\"says\":{", (int)error->code, error->line,
        error->column);
    for (uint32_t i = 0; td_language(i); i++) {
        put("%s\"%s\":\"", i ? "," : "", td_language(i));
        output.failed |= td_error_write(error, td_language(i), (td_sink){write_quoted, NULL}, NULL) != TD_OK;
        put("\"");
    }
    put("}");
}

/* `reader` is NULL for a case that was made. */
static bool put_case(void *reader, td_case found, const char *name)
{
    (void)name;
    put("{\"kind\":\"case\",\"x\":%" PRId32 ",\"alsoHeap\":%s,\"alsoPreorder\":%s,\"root\":\"", found.x,
        found.also_heap ? "true" : "false", reader && td_reader_fact(reader, TD_FACT_PREORDER) ? "true" : "false");
    td_tree_write(found.tree, to_output, NULL);
    td_tree_free(found.tree);
    return put("\"}\n");
}

static void put_fault(const td_reader *reader, const td_error *error)
{
    put("{\"kind\":\"fault\",");
    put_message(error);
    put(",\"fits\":%" PRId64 "}\n", td_reader_fact(reader, TD_FACT_FITS));
}

static void put_note(void *context, const td_error *note)
{
    (void)context;
    put("{\"kind\":\"note\",");
    put_message(note);
    put("}\n");
}

/* Writes a line of JSON for each case, fault and note of the input, as far as the second case or the first fault. */
EXPORT("read") bool bridge_read(td_layout layout)
{
    td_reader *reader = NULL;
    td_read_options options = {.layout = layout, .x_optional = true};
    if (td_reader_from_text(input.bytes, input.size, &options, &reader, NULL) != TD_OK)
        return false;
    fresh_output();
    td_reader_on_note(reader, put_note, NULL);
    td_status status = TD_OK;
    for (int count = 0; count < 2 && status == TD_OK; count++) {
        td_case found;
        td_error error;
        status = td_read_case(reader, &found, &error);
        if (status == TD_OK)
            put_case(reader, found, NULL);
        else if (status != TD_END)
            put_fault(reader, &error);
    }
    td_reader_free(reader);
    return !output.failed;
}

EXPORT("generate") bool bridge_generate(uint32_t n, td_gen_shape shape, uint32_t seed)
{
    td_gen_options options = {.shape = shape, .answer = TD_ANSWER_CLOSE, .ordered = true, .seed = seed};
    fresh_output();
    return td_make(n, 1, &options, (td_case_sink){put_case, NULL}, NULL) == TD_OK && !output.failed;
}

EXPORT("quizLength") uint32_t bridge_quiz_length(void)
{
    return TD_QUIZ_LENGTH;
}

/* Writes an array: what is asked, the bits of the right answers, and the case. */
EXPORT("question") bool bridge_question(uint64_t seed, uint32_t number)
{
    td_question asked;
    td_case made;
    uint32_t right;
    fresh_output();
    if (td_make_question(seed, number, &asked, &made, &right, NULL) != TD_OK)
        return false;
    put("[%d,%" PRIu32 ",", (int)asked, right);
    put_case(NULL, made, NULL);
    return put("]");
}

/* ---- The game ---- */

/* Starts a game on the input, a list in level order. Returns n, or 0 with the old game still there. */
EXPORT("load") uint32_t bridge_load(void)
{
    td_tree *new_tree = NULL;
    td_game *new_game = NULL;
    if (td_tree_from_text(input.bytes, input.size, TD_LAYOUT_LEVEL, &new_tree, NULL) != TD_OK ||
        td_game_new(new_tree, &new_game, NULL) != TD_OK) {
        td_tree_free(new_tree);
        return 0;
    }
    td_game_free(game);
    td_tree_free(tree);
    tree = new_tree;
    game = new_game;
    return td_tree_size(tree);
}

EXPORT("set") bool bridge_set(td_setting setting, uint32_t value)
{
    return td_game_set(game, setting, value, NULL) == TD_OK;
}

/* What it returned is the input. */
EXPORT("markCall") bool bridge_mark_call(int32_t node, td_call call)
{
    return td_game_mark_call(game, node, call, input.bytes, NULL) == TD_OK;
}

EXPORT("play") bool bridge_play(int32_t node)
{
    return td_game_play(game, node, NULL) == TD_OK;
}

EXPORT("undo") void bridge_undo(void)
{
    td_game_undo(game);
}

EXPORT("respond") void bridge_respond(void)
{
    td_game_respond(game);
}

/* The node of that move, or TD_NONE past the last. */
EXPORT("move") int32_t bridge_move(uint32_t number)
{
    td_move move = td_game_move(game, number);
    return move.player == TD_NOBODY ? TD_NONE : move.node;
}

EXPORT("stepOf") uint32_t bridge_step_of(int32_t node)
{
    return td_game_step_of(game, node);
}

EXPORT("position") bool bridge_position(void)
{
    td_position now = td_game_position(game);
    fresh_output();
    put("{\"turn\":%d,\"passed\":%s,\"hint\":%" PRId32, (int)now.turn, now.passed ? "true" : "false", now.hint);
    return put(",\"undoPoint\":%" PRId32 ",\"red\":%" PRIu32 ",\"blue\":%" PRIu32 "}", td_game_undo_point(game),
               now.red, now.blue);
}

EXPORT("verdict") bool bridge_verdict(int32_t x)
{
    td_verdict verdict;
    return td_solve(tree, x, &verdict, NULL) == TD_OK && td_verdict_write(&verdict, fresh_output(), NULL) == TD_OK;
}

EXPORT("mostDrawn") uint32_t bridge_most_drawn(void)
{
    return TD_MAX_DRAWN;
}

/* ---- Pictures and words; a language is its index, and the browser wraps lines itself ---- */

EXPORT("language") bool bridge_language(uint32_t language)
{
    fresh_output();
    return td_language(language) && put("%s", td_language(language));
}

EXPORT("sentence") bool bridge_sentence(uint32_t language)
{
    return td_sentence_write(td_language(language), input.bytes, NULL, 0, fresh_output(), NULL) == TD_OK;
}

EXPORT("view") bool bridge_view(td_view view, uint32_t language, bool scores, bool no_spoilers)
{
    td_style style = {.columns = UINT32_MAX, .scores = scores, .no_spoilers = no_spoilers};
    return td_game_set_language(game, td_language(language), NULL) == TD_OK &&
           td_game_write(game, view, &style, fresh_output(), NULL) == TD_OK;
}
