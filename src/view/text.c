/* The picture as text: a tidy tree where that fits the columns, and otherwise an outline. */
#include "view/scene.h"

#include <stdio.h>

enum { DASH, TURN_LEFT, TURN_RIGHT, FORK, ONLY_LEFT, ONLY_RIGHT };

static const char *stroke(const td_page *page, int which)
{
    static const char *const ascii[] = {"-", ".", ".", "+", "+", "+"};
    static const char *const unicode[] = {"─", "┌", "┐", "┴", "┘", "└"};
    return page->style.unicode ? unicode[which] : ascii[which];
}

typedef struct caption {
    char text[32];
    int length, centre;
} caption;

/* A label between the marks of its owner, then its score. */
static caption caption_of(const td_scene *scene, uint32_t node)
{
    const td_figure *figure = &scene->figures[node];
    const char *marks = figure->owner == TD_RED ? "()" : figure->owner == TD_BLUE ? "[]" : figure->best ? "<>" : "";
    caption result = {.centre = figure->digits / 2 + (*marks != '\0')};
    result.length = snprintf(result.text, sizeof result.text, "%.1s%" PRId32 "%s", marks, scene->tree->label[node],
                             *marks ? marks + 1 : "");
    if (figure->score)
        result.length += snprintf(result.text + result.length, sizeof result.text - (size_t)result.length, ":%" PRIu32,
                                  figure->score);
    return result;
}

void td_put_caption(td_page *page, const td_scene *scene, uint32_t node)
{
    static const char *const by_owner[] = {NULL, "\033[1;31m", "\033[1;34m"};
    static const char *const by_region[] = {"\033[33m", "\033[32m", "\033[35m", NULL};
    const td_figure *figure = &scene->figures[node];
    const char *colour = figure->owner ? by_owner[figure->owner] : by_region[figure->region];
    if (colour && page->style.color)
        td_print(&page->out, "%s%s\033[0m", colour, caption_of(scene, node).text);
    else
        td_put(&page->out, caption_of(scene, node).text);
}

/* `roomy` leaves space for marks on every node, so that the tree keeps still during a game. */
static bool place_captions(td_scene *scene, bool roomy)
{
    for (uint32_t node = 0; node < scene->tree->n; node++) {
        const td_figure *figure = &scene->figures[node];
        caption text = caption_of(scene, node);
        int room = roomy && !figure->owner && !figure->best;
        scene->boxes[node] = (td_box){.reach = {text.centre + room, text.length - text.centre - 1 + room}};
    }
    return td_lay_out(scene->tree, (td_spacing){2, roomy ? 2 : 1}, scene->boxes, &scene->extent);
}

static void put_captions(td_page *page, const td_scene *scene, const uint32_t *nodes, const uint32_t *end)
{
    for (int column = 0; nodes < end; nodes++) {
        caption text = caption_of(scene, *nodes);
        int start = scene->boxes[*nodes].x - text.centre;
        td_put_spaces(&page->out, (size_t)(start - column));
        td_put_caption(page, scene, *nodes);
        column = start + text.length;
    }
    td_put(&page->out, "\n");
}

static void put_branches(td_page *page, const td_scene *scene, const uint32_t *nodes, const uint32_t *end)
{
    for (int column = 0; nodes < end; nodes++) {
        uint32_t left = scene->tree->next[TD_LEFT][*nodes], right = scene->tree->next[TD_RIGHT][*nodes];
        int middle = scene->boxes[*nodes].x;
        int from = left == TD_NO_NODE ? middle : scene->boxes[left].x;
        int to = right == TD_NO_NODE ? middle : scene->boxes[right].x;
        if (from == to)
            continue;
        td_put_spaces(&page->out, (size_t)(from - column));
        int joint = from == middle ? ONLY_RIGHT : to == middle ? ONLY_LEFT : FORK;
        for (column = from; column <= to; column++)
            td_put(&page->out, stroke(page, column == middle ? joint
                                            : column == from ? TURN_LEFT
                                            : column == to   ? TURN_RIGHT
                                                             : DASH));
    }
    td_put(&page->out, "\n");
}

static void put_tidy_tree(td_page *page, const td_scene *scene, uint32_t *nodes)
{
    td_tree_sort_by_level(scene->tree, nodes);
    const uint32_t *last = nodes + scene->tree->n;
    for (const uint32_t *level = nodes, *end = nodes; level < last; level = end) {
        while (end < last && scene->boxes[*end].depth == scene->boxes[*level].depth)
            end++;
        put_captions(page, scene, level, end);
        if (end < last)
            put_branches(page, scene, level, end);
    }
}

bool td_draw_text(td_page *page, td_scene *scene)
{
    uint32_t *nodes = (uint32_t *)page->labels;
    for (int roomy = 1; roomy >= 0; roomy--) {
        if (!place_captions(scene, roomy))
            return false;
        if ((uint32_t)scene->extent.right < page->style.columns) {
            put_tidy_tree(page, scene, nodes);
            return true;
        }
    }
    td_put_outline(page, scene, nodes);
    return true;
}

static void say_moves_in_order(td_page *page)
{
    td_say(page, "Red is (round) and blue is [square]. In move order:");
    for (uint32_t number = 0; number < page->game->played; number++) {
        td_move move = td_game_move(page->game, number);
        td_say(page, move.player == TD_RED ? " (%" PRId32 ")" : " [%" PRId32 "]", move.node);
    }
    td_say(page, "\n");
}

void td_say_key(td_page *page, const td_scene *scene, bool brief)
{
    td_verdict verdict = scene->verdict;
    if (page->game->played == 0 || (brief && page->game->played == 1))
        return;
    td_say(page, "\n");
    if (scene->opening)
        td_say(page,
               "(%" PRId32 ") is red and <%" PRId32 "> is blue's best reply. Regions: left %" PRIu32 ", right %" PRIu32
               ", parent side %" PRIu32 ".\n",
               verdict.x, verdict.best, verdict.regions.left, verdict.regions.right, verdict.regions.parent);
    else
        say_moves_in_order(page);
    if (page->style.scores)
        td_say(page, "After each colon: blue's final count, if blue's first move is that node.\n");
}
