/* The picture as text: a tidy tree where that fits the columns, and otherwise an outline. */
#include "view/scene.h"

#include <assert.h>

/* A node's label between marks, then its score and its size, as in (3):8#3. What a call returned stands in the place of
 * a score: {3}=2#3. */
typedef struct caption {
    char text[40];
    int length, centre;
} caption;

static void add(caption *to, const char *first, const char *second)
{
    while (*first)
        to->text[to->length++] = *first++;
    while (*second)
        to->text[to->length++] = *second++;
}

static caption caption_of(const td_figure *figure)
{
    caption made = {0};
    add(&made,
        figure->call == TD_CALL_CURRENT   ? "{"
        : figure->call == TD_CALL_WAITING ? "*"
                                          : "",
        figure->owner == TD_RED    ? "("
        : figure->owner == TD_BLUE ? "["
        : figure->best             ? "<"
                                   : "");
    made.centre = made.length + figure->digits / 2;
    add(&made, figure->label, figure->owner == TD_RED ? ")" : figure->owner == TD_BLUE ? "]" : figure->best ? ">" : "");
    if (figure->call == TD_CALL_CURRENT)
        add(&made, "}", "");
    if (figure->score)
        add(&made, ":", TD_DIGITS(figure->score));
    if (figure->returned)
        add(&made, "=", figure->returned);
    if (figure->size)
        add(&made, "#", TD_DIGITS(figure->size));
    return made;
}

static void put_caption(td_writer *writer, const td_figure *figure, const char *text)
{
    static const char *const by_owner[] = {[TD_RED] = "1;31", [TD_BLUE] = "1;34"};
    static const char *const by_region[] = {[TD_LEFT] = "33", [TD_RIGHT] = "32", [TD_UP] = "35", [TD_NO_REGION] = NULL};
    const char *colour = figure->owner           ? by_owner[figure->owner]
                         : td_is_stacked(figure) ? "1;33"
                                                 : by_region[figure->region];
    if (colour && writer->style.color)
        td_print(&writer->out, "\033[%s%sm%s\033[0m", colour, figure->call == TD_CALL_CURRENT ? ";7" : "", text);
    else
        td_put(&writer->out, text);
}

/* A caption's room is the same at every step. `roomy` leaves space for the marks of an owner, so that the tree keeps
 * still during a game, or for those of a call, which otherwise reach one column out on each side. Returns whether the
 * tree fits. */
static bool place_captions(td_scene *scene, bool roomy, uint32_t columns)
{
    bool has_calls = scene->step.number || scene->calls;
    for (uint32_t node = 0; node < scene->tree->n; node++) {
        td_figure widest = scene->figures[node];
        if (has_calls) {
            widest.call = roomy ? TD_CALL_CURRENT : TD_CALL_NONE;
            widest.size = scene->tree->size[node];
            widest.returned = scene->calls && roomy ? "False" : widest.returned; /* as long as any */
        } else if (roomy) {
            widest.owner = TD_RED;
        }
        caption text = caption_of(&widest);
        scene->boxes[node] = (td_box){.reach = {text.centre, text.length - text.centre - 1}};
    }
    td_extent extent = td_lay_out(scene->tree, 2, roomy ? 2 : 1, scene->boxes);
    /* A level holds one call at most, so its marks fit the gaps, and need room only at the two sides. */
    int32_t margin = has_calls && !roomy;
    for (uint32_t node = 0; node < scene->tree->n; node++)
        scene->boxes[node].x += margin;
    return (uint32_t)(extent.right + 2 * margin) < columns;
}

static void put_captions(td_writer *writer, const td_scene *scene, const uint32_t *nodes, const uint32_t *end)
{
    for (int column = 0; nodes < end; nodes++) {
        caption text = caption_of(&scene->figures[*nodes]);
        int start = scene->boxes[*nodes].x - text.centre;
        assert(start >= column || scene->calls); /* no two captions overlap, unless a level was given several calls */
        start = TD_MAX(start, column);
        td_put_spaces(&writer->out, (size_t)(start - column));
        put_caption(writer, &scene->figures[*nodes], text.text);
        column = start + text.length;
    }
    td_put(&writer->out, "\n");
}

static const char *stroke(const td_writer *writer, const char *ascii, const char *unicode)
{
    return writer->style.unicode ? unicode : ascii;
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
        const char *joint = stroke(writer, "+", from == middle ? "└" : to == middle ? "┘" : "┴");
        for (column = from; column <= to; column++)
            td_put(&writer->out, column == middle ? joint
                                 : column == from ? stroke(writer, ".", "┌")
                                 : column == to   ? stroke(writer, ".", "┐")
                                                  : stroke(writer, "-", "─"));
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

/* The narrow form: one node a line, marked L or R. A branch too deep for the columns breaks off, and goes on in an
 * outline of its own. */
enum { MOST_LEVELS = 40 };

typedef struct outline {
    uint32_t levels;
    uint32_t *tops, found;     /* where each outline starts */
    bool goes_on[MOST_LEVELS]; /* a right child is still to come at that level */
} outline;

static void put_branch(td_writer *writer, const td_scene *scene, outline *state, uint32_t node, uint32_t level)
{
    bool breaks_off = level == state->levels && scene->tree->size[node] > 1;
    caption text = caption_of(&scene->figures[node]);
    put_caption(writer, &scene->figures[node], text.text);
    td_put(&writer->out, breaks_off ? " ...\n" : "\n");
    if (breaks_off)
        state->tops[state->found++] = node;
    for (int side = TD_LEFT; side <= TD_RIGHT && !breaks_off; side++) {
        if (scene->tree->next[side][node] == TD_NO_NODE)
            continue;
        state->goes_on[level] = side == TD_LEFT && scene->tree->next[TD_RIGHT][node] != TD_NO_NODE;
        for (uint32_t above = 0; above < level; above++)
            td_put(&writer->out, state->goes_on[above] ? stroke(writer, "| ", "│ ") : "  ");
        td_put(&writer->out, state->goes_on[level] ? stroke(writer, "|-", "├─") : stroke(writer, "`-", "└─"));
        td_put(&writer->out, side == TD_LEFT ? "L " : "R ");
        put_branch(writer, scene, state, scene->tree->next[side][node], level + 1);
    }
}

static void put_outlines(td_writer *writer, const td_scene *scene, uint32_t *tops)
{
    uint32_t widest_entry = scene->sizes ? 28 : 24; /* "L ", a caption and " ..." */
    outline state = {
        .levels = TD_MIN((writer->style.columns - widest_entry) / 2, MOST_LEVELS), .tops = tops, .found = 1};
    assert(writer->style.columns > widest_entry && state.levels > 0); /* so each outline gets further down */
    tops[0] = 0;
    for (uint32_t done = 0; done < state.found; done++) {
        td_put(&writer->out, done ? "\n... " : "");
        put_branch(writer, scene, &state, tops[done], 0);
    }
}

void td_draw_text(td_writer *writer, td_scene *scene)
{
    if (place_captions(scene, true, writer->style.columns) || place_captions(scene, false, writer->style.columns))
        put_tidy_tree(writer, scene, (uint32_t *)writer->labels);
    else
        put_outlines(writer, scene, (uint32_t *)writer->labels);
    if (!writer->game->setting[TD_SET_BARE])
        td_say_key(writer, scene);
}
