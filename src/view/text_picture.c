/* The picture as text: a tidy tree where that fits the columns, and otherwise an outline. */
#include "view/caption.h"
#include "view/outline.h"
#include "view/pictures.h"

#include <assert.h>

enum { DASH, TURN_LEFT, TURN_RIGHT, FORK, ONLY_LEFT, ONLY_RIGHT };

static const char *stroke(const td_writer *writer, int which)
{
    static const struct {
        const char *ascii, *unicode;
    } strokes[] = {[DASH] = {"-", "─"}, [TURN_LEFT] = {".", "┌"}, [TURN_RIGHT] = {".", "┐"},
                   [FORK] = {"+", "┴"}, [ONLY_LEFT] = {"+", "┘"}, [ONLY_RIGHT] = {"+", "└"}};
    return writer->style.unicode ? strokes[which].unicode : strokes[which].ascii;
}

static bool place_captions(td_scene *scene, bool roomy)
{
    for (uint32_t node = 0; node < scene->tree->n; node++)
        scene->boxes[node] = td_caption_box(scene, node, roomy);
    if (!td_lay_out(scene->tree, (td_spacing){2, roomy ? 2 : 1}, scene->boxes, &scene->extent))
        return false;
    /* A level holds one call at most, so its marks fit the gaps, and need room only at the two sides. */
    int32_t margin = (scene->step.number || scene->calls) && !roomy;
    for (uint32_t node = 0; node < scene->tree->n; node++)
        scene->boxes[node].x += margin;
    scene->extent.right += 2 * margin;
    return true;
}

static void put_captions(td_writer *writer, const td_scene *scene, const uint32_t *nodes, const uint32_t *end)
{
    for (int column = 0; nodes < end; nodes++) {
        td_caption text = td_caption_of(scene, *nodes);
        int start = scene->boxes[*nodes].x - text.centre;
        assert(start >= column); /* no two captions overlap */
        td_put_spaces(&writer->out, (size_t)(start - column));
        td_put_caption(writer, scene, *nodes);
        column = start + text.length;
    }
    td_put(&writer->out, "\n");
}

static void put_branches(td_writer *writer, const td_scene *scene, const uint32_t *nodes, const uint32_t *end)
{
    for (int column = 0; nodes < end; nodes++) {
        uint32_t left = scene->tree->next[TD_LEFT][*nodes], right = scene->tree->next[TD_RIGHT][*nodes];
        int middle = scene->boxes[*nodes].x;
        int from = left == TD_NO_NODE ? middle : scene->boxes[left].x;
        int to = right == TD_NO_NODE ? middle : scene->boxes[right].x;
        if (from == to)
            continue;
        assert(from >= column); /* nor two nodes' branches */
        td_put_spaces(&writer->out, (size_t)(from - column));
        int joint = from == middle ? ONLY_RIGHT : to == middle ? ONLY_LEFT : FORK;
        for (column = from; column <= to; column++)
            td_put(&writer->out, stroke(writer, column == middle ? joint
                                                : column == from ? TURN_LEFT
                                                : column == to   ? TURN_RIGHT
                                                                 : DASH));
    }
    td_put(&writer->out, "\n");
}

static void put_tidy_tree(td_writer *writer, const td_scene *scene, uint32_t *nodes)
{
    td_tree_sort_by_level(scene->tree, nodes);
    const uint32_t *last = nodes + scene->tree->n;
    for (const uint32_t *level = nodes, *end = nodes; level < last; level = end) {
        while (end < last && scene->boxes[*end].depth == scene->boxes[*level].depth)
            end++;
        put_captions(writer, scene, level, end);
        if (end < last)
            put_branches(writer, scene, level, end);
    }
}

bool td_draw_text(td_writer *writer, td_scene *scene)
{
    uint32_t *nodes = (uint32_t *)writer->labels;
    for (int roomy = 1; roomy >= 0; roomy--) {
        if (!place_captions(scene, roomy))
            return false;
        if ((uint32_t)scene->extent.right < writer->style.columns) {
            put_tidy_tree(writer, scene, nodes);
            return true;
        }
    }
    td_put_outline(writer, scene, nodes);
    return true;
}

static void say_moves_in_order(td_writer *writer)
{
    td_add(&writer->prose, TD_WORDS("Red is (round) and blue is [square]. In move order:"));
    for (uint32_t number = 0; number < writer->game->played; number++) {
        td_move move = td_game_move(writer->game, number);
        td_add_raw(&writer->prose, move.player == TD_RED ? " (%" PRId32 ")" : " [%" PRId32 "]", move.node);
    }
    td_end_paragraph(&writer->prose);
}

static td_sentence regions_of(td_verdict verdict)
{
    return TD_WORDS("Regions: left {left}, right {right}, parent side {parent}.", {"left", verdict.regions.left},
                    {"right", verdict.regions.right}, {"parent", verdict.regions.parent});
}

/* The same lines at every step, so that the frames have one size. */
static void say_step_key(td_prose *prose, const td_scene *scene)
{
    td_verdict verdict = scene->verdict;
    td_say(prose, scene->title);
    if (scene->opening)
        td_say(prose, regions_of(verdict));
    else if (scene->step.kept)
        td_say(prose, TD_WORDS("Kept at x: left {left}, right {right}.", {"left", verdict.regions.left},
                               {"right", verdict.regions.right}));
    else
        td_say(prose, TD_WORDS("Nothing is kept at x yet."));
    td_say(prose,
           TD_WORDS("({x}) is x, { } marks the current call, and * a call that waits on the stack.", {"x", verdict.x}));
}

void td_say_key(td_writer *writer, const td_scene *scene, bool brief)
{
    td_prose *prose = &writer->prose;
    uint32_t played = writer->game->played;
    bool marks_moves = played > (brief ? 1 : 0), marks_sizes = scene->step.number || writer->game->settings.sizes;
    if (marks_moves || marks_sizes || scene->scores || scene->calls)
        td_end_paragraph(prose);
    if (scene->calls) {
        td_say(prose, TD_WORDS("{ } current call   * waiting   = returned   # true size   ( ) x"));
        return;
    }
    if (scene->step.number) {
        say_step_key(prose, scene);
    } else if (marks_moves && scene->opening) {
        td_add(prose, TD_WORDS("({x}) is red and <{best}> is blue's best reply.", {"x", scene->verdict.x},
                               {"best", scene->verdict.best}));
        td_say(prose, regions_of(scene->verdict));
    } else if (marks_moves && played == 1) {
        td_say(prose, TD_WORDS("({x}) is x, where red opened.", {"x", scene->verdict.x}));
    } else if (marks_moves) {
        say_moves_in_order(writer);
    }
    if (scene->scores)
        td_say(prose, writer->game->settings.score_moves
                          ? TD_WORDS("After each colon: blue's final count, if that node is the next move.")
                          : TD_WORDS("After each colon: blue's final count, if blue's first move is that node."));
    if (marks_sizes)
        td_say(prose, TD_WORDS("After each #: the size of that node's subtree."));
}
