/* td_game_write: checks a request and hands it to its view. */
#include "base/memory.h"
#include "view/scene.h"

enum { DEFAULT_COLUMNS = 100, LEAST_COLUMNS = 32 };

#define MOST_DRAWN "2,000"
_Static_assert(TD_MAX_DRAWN == 2000, "the limit is spelt out above");

static void explain(td_writer *writer)
{
    td_sentence no_picture = TD_WORDS("(No picture: the limit is {limit} nodes.)");
    no_picture.texts = (const char *const[]){"limit", MOST_DRAWN, NULL};
    if (writer->game->tree->n > TD_MAX_DRAWN)
        td_say(&writer->prose, no_picture);
    else
        td_draw(writer, td_draw_text);
    td_end_paragraph(&writer->prose);
    if (writer->game->played > 1)
        td_add(&writer->prose, TD_WORDS("At the opening:"));
    td_say_verdict(writer);
    if (writer->game->played > 1) {
        td_end_paragraph(&writer->prose);
        td_say_game(writer);
    }
}

static const struct view_spec {
    td_painter *paint; /* for a picture, */
    td_teller *write;  /* or for words */
    bool needs_x, needs_step;
} views[] = {
    [TD_VIEW_TEXT] = {.paint = td_draw_text},
    [TD_VIEW_SVG] = {.paint = td_draw_svg},
    [TD_VIEW_DOT] = {.paint = td_draw_dot},
    [TD_VIEW_TURN] = {.write = td_say_turn},
    [TD_VIEW_HINT] = {.write = td_say_hint},
    [TD_VIEW_LAST_MOVE] = {.write = td_say_last_move},
    [TD_VIEW_REVIEW] = {.write = td_say_review},
    [TD_VIEW_VERDICT] = {.write = td_say_verdict, .needs_x = true},
    [TD_VIEW_EXPLANATION] = {.write = explain, .needs_x = true},
    [TD_VIEW_JSON] = {.write = td_put_explanation_json, .needs_x = true},
    [TD_VIEW_TRACE] = {.write = td_say_trace, .needs_x = true},
    [TD_VIEW_TRACE_JSON] = {.write = td_put_trace_json, .needs_x = true},
    [TD_VIEW_STEP] = {.write = td_say_step, .needs_x = true, .needs_step = true},
    [TD_VIEW_STEP_JSON] = {.write = td_put_step_json, .needs_x = true, .needs_step = true},
    [TD_VIEW_NEWS] = {.write = td_say_news},
    [TD_VIEW_REFUSAL] = {.write = td_say_refusal},
    [TD_VIEW_MOVES_JSON] = {.write = td_put_moves_json},
};

td_status td_game_write(const td_game *game, td_view view, const td_style *style, td_sink sink, td_error *error)
{
    if ((size_t)view >= sizeof views / sizeof *views)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "unknown view");
    struct view_spec spec = views[view];
    if (game->played == 0 && (spec.needs_x || (spec.paint && game->setting[TD_SET_STEP])))
        return TD_FAIL(error, TD_ERROR_X, TD_NOWHERE, "there is no verdict until red has chosen x");
    if (spec.needs_step && !game->setting[TD_SET_STEP])
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "no step is set");
    if (spec.paint && game->tree->n > TD_MAX_DRAWN)
        return TD_FAIL(error, TD_ERROR_LIMIT, TD_NOWHERE,
                       "the tree has %" PRIu32 " nodes, past the limit of " MOST_DRAWN " for a picture", game->tree->n);

    td_writer writer = {.game = game, .view = view, .style = style ? *style : (td_style){0}, .out.sink = sink};
    if (writer.style.columns < LEAST_COLUMNS)
        writer.style.columns = writer.style.columns ? LEAST_COLUMNS : DEFAULT_COLUMNS;
    writer.labels = td_array(game->tree->n, sizeof *writer.labels);
    if (!writer.labels)
        return td_fail_memory(error);
    writer.prose = (td_prose){.out = &writer.out, .language = game->language, .columns = writer.style.columns};
    if (spec.paint)
        td_draw(&writer, spec.paint);
    else
        spec.write(&writer);
    free(writer.labels);
    return td_close_prose(&writer.prose, error);
}
