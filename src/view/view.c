/* td_game_write: checks a request and hands it to its view. */
#include "base/memory.h"
#include "view/scene.h"

enum { DEFAULT_COLUMNS = 100, LEAST_COLUMNS = 32 };

static bool draw(td_page *page, td_view view)
{
    td_scene scene;
    bool drawn = td_scene_open(&scene, page) && (view == TD_VIEW_SVG   ? td_draw_svg(page, &scene)
                                                 : view == TD_VIEW_DOT ? td_draw_dot(page, &scene)
                                                                       : td_draw_text(page, &scene));
    if (drawn && view != TD_VIEW_SVG && view != TD_VIEW_DOT)
        td_say_key(page, &scene, view == TD_VIEW_EXPLANATION);
    td_scene_close(&scene);
    return drawn;
}

static bool explain(td_page *page)
{
    if (page->game->tree->n > TD_MAX_DRAWN)
        td_say(page, "(No picture: the limit is 2,000 nodes.)\n");
    else if (!draw(page, TD_VIEW_EXPLANATION))
        return false;
    td_say(page, page->game->played > 1 ? "\nAt the opening: " : "\n");
    td_say_verdict(page);
    if (page->game->played > 1) {
        td_say(page, "\n");
        td_say_game(page);
    }
    return true;
}

/* Returns false if memory ran out. */
static bool write_view(td_page *page, td_view view)
{
    static void (*const writers[])(td_page *) = {
        [TD_VIEW_TURN] = td_say_turn,     [TD_VIEW_HINT] = td_say_hint,       [TD_VIEW_LAST_MOVE] = td_say_last_move,
        [TD_VIEW_REVIEW] = td_say_review, [TD_VIEW_VERDICT] = td_say_verdict, [TD_VIEW_JSON] = td_put_explanation_json};
    if (!writers[view])
        return view == TD_VIEW_EXPLANATION ? explain(page) : draw(page, view);
    writers[view](page);
    return true;
}

td_status td_game_write(const td_game *game, td_view view, const td_style *style, td_sink sink, td_error *error)
{
    if ((unsigned)view > TD_VIEW_JSON)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "unknown view");
    if (view >= TD_VIEW_VERDICT && game->played == 0)
        return TD_FAIL(error, TD_ERROR_X, TD_NOWHERE, "there is no verdict until red has chosen x");
    if (view <= TD_VIEW_DOT && game->tree->n > TD_MAX_DRAWN)
        return TD_FAIL(error, TD_ERROR_LIMIT, TD_NOWHERE,
                       "the tree has %" PRIu32 " nodes, past the limit of 2,000 for a picture", game->tree->n);

    td_page page = {.game = game, .style = style ? *style : (td_style){0}};
    if (page.style.columns < LEAST_COLUMNS)
        page.style.columns = page.style.columns ? LEAST_COLUMNS : DEFAULT_COLUMNS;
    page.labels = td_array(game->tree->n, sizeof *page.labels);
    td_out_open(&page.out, sink);
    bool written = page.labels && write_view(&page, view);
    free(page.labels);
    return written ? td_out_close(&page.out, error) : td_fail_memory(error);
}
