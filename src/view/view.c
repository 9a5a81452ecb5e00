/* td_game_write: checks a request and hands it to its view. */
#include "base/memory.h"
#include "view/pictures.h"

#include <stdio.h>

enum { DEFAULT_COLUMNS = 100, LEAST_COLUMNS = 32 };

static bool draw_text_and_key(td_writer *writer, td_scene *scene, bool brief)
{
    bool drawn = td_draw_text(writer, scene);
    if (drawn && !writer->game->settings.bare)
        td_say_key(writer, scene, brief);
    return drawn;
}

static bool draw_text(td_writer *writer, td_scene *scene)
{
    return draw_text_and_key(writer, scene, false);
}

static bool draw_before_verdict(td_writer *writer, td_scene *scene)
{
    return draw_text_and_key(writer, scene, true);
}

static void draw(td_writer *writer, td_painter *paint)
{
    td_scene scene;
    writer->starved |= !td_scene_open(&scene, writer) || !paint(writer, &scene);
    td_scene_close(&scene);
}

static const char *drawn_limit(char digits[static 16])
{
    snprintf(digits, 16, "%d,%03d", TD_MAX_DRAWN / 1000, TD_MAX_DRAWN % 1000);
    return digits;
}

static void explain(td_writer *writer)
{
    char digits[16];
    td_sentence no_picture = TD_WORDS("(No picture: the limit is {limit} nodes.)");
    no_picture.texts = (const char *const[]){"limit", drawn_limit(digits), NULL};
    if (writer->game->tree->n > TD_MAX_DRAWN)
        td_say(&writer->prose, no_picture);
    else
        draw(writer, draw_before_verdict);
    td_end_paragraph(&writer->prose);
    if (writer->game->played > 1)
        td_add(&writer->prose, TD_WORDS("At the opening:"));
    td_say_verdict(writer);
    if (writer->game->played > 1) {
        td_end_paragraph(&writer->prose);
        td_say_game(writer);
    }
}

typedef struct view_spec {
    td_painter *paint;                /* for a picture, */
    void (*write)(td_writer *writer); /* or for words */
    bool needs_x, needs_step;
} view_spec;

static const view_spec views[] = {
    [TD_VIEW_TEXT] = {.paint = draw_text},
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

static td_status check(const td_game *game, const view_spec *view, td_error *error)
{
    if (game->played == 0 && (view->needs_x || (view->paint && game->settings.step)))
        return TD_FAIL(error, TD_ERROR_X, TD_NOWHERE, "there is no verdict until red has chosen x");
    if (view->needs_step && !game->settings.step)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "no step is set");
    char digits[16];
    if (view->paint && game->tree->n > TD_MAX_DRAWN)
        return TD_FAIL(error, TD_ERROR_LIMIT, TD_NOWHERE,
                       "the tree has %" PRIu32 " nodes, past the limit of %s for a picture", game->tree->n,
                       drawn_limit(digits));
    return TD_OK;
}

td_status td_game_write(const td_game *game, td_view view, const td_style *style, td_sink sink, td_error *error)
{
    if ((size_t)view >= sizeof views / sizeof *views)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "unknown view");
    td_status status = check(game, &views[view], error);
    if (status != TD_OK)
        return status;

    td_writer writer = {.game = game, .style = style ? *style : (td_style){0}};
    if (writer.style.columns < LEAST_COLUMNS)
        writer.style.columns = writer.style.columns ? LEAST_COLUMNS : DEFAULT_COLUMNS;
    writer.labels = td_array(game->tree->n, sizeof *writer.labels);
    if (!writer.labels)
        return td_fail_memory(error);
    td_out_open(&writer.out, sink);
    writer.prose = (td_prose){.out = &writer.out, .language = game->settings.language, .columns = writer.style.columns};
    if (views[view].paint)
        draw(&writer, views[view].paint);
    else
        views[view].write(&writer);
    free(writer.labels);
    free(writer.prose.text);
    return writer.starved || writer.prose.starved ? td_fail_memory(error) : td_out_close(&writer.out, error);
}
