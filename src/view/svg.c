/* The picture as SVG.
 *
 * Colours are plain attributes, which slide programs understand, on a card of their own, which reads on
 * any background. Classes let the page restyle them.
 */
#include "view/scene.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 24, TITLE_HEIGHT = 62, KEY_HEIGHT = 26, MOST_KEYS = 8, LEAST_WIDTH = 400, WIDEST_SLIDE = 4000 };

static const char *const region_class[] = {"left", "right", "parent", ""};

static int y_of(const td_scene *scene, uint32_t node)
{
    return TD_RADIUS + scene->boxes[node].depth * td_level_height(scene);
}

static void put_box(td_out *out, const char *class, int x, int y, int half_width, int half_height, int corner)
{
    td_print(out, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"", class, x - half_width,
             y - half_height, 2 * half_width, 2 * half_height, corner);
}

/* Blue is square and the others are round, so the two sides differ without colour too. */
static void put_shape(td_out *out, const td_figure *figure, int x, int y, int half_width, int radius)
{
    bool square = figure->owner == TD_BLUE || figure->best;
    put_box(out, "shape", x, y, half_width, radius, square ? radius / 4 : radius);
    td_print(out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\"%s/>", td_player_ink(figure->owner),
             square          ? td_player_ink(TD_BLUE)
             : figure->owner ? td_player_ink(TD_RED)
                             : TD_EDGE_INK,
             figure->best ? "2.5" : "1.5", figure->best ? " stroke-dasharray=\"5 3\"" : "");
}

/* A small number on a node's rim: its move above, or its score below. */
static void put_badge(td_out *out, bool is_score, int x, int y, const char *text)
{
    int half = 4 + 3 * (int)strlen(text) + (text[1] == '\0');
    td_print(out, "<g class=\"%s\">", is_score ? "score" : "order");
    put_box(out, "badge", is_score ? x : x - half, y, half, 7, is_score ? 3 : 7);
    td_print(out, " fill=\"%s\" stroke=\"%s\"/><text x=\"%d\" y=\"%d\" font-size=\"10\" fill=\"%s\">%s</text></g>",
             is_score ? "#e3edfc" : TD_INK, is_score ? td_player_ink(TD_BLUE) : TD_PAPER, is_score ? x : x - half,
             y + 4, is_score ? "#123f87" : TD_PAPER, text);
}

static void put_node(td_page *page, const td_scene *scene, uint32_t node)
{
    td_out *out = &page->out;
    const td_figure *figure = &scene->figures[node];
    int x = scene->boxes[node].x, y = y_of(scene, node), half = td_half_width(figure);
    int32_t label = scene->tree->label[node];
    td_print(out, "<g class=\"node%s%s\" data-node=\"%" PRId32 "\" data-owner=\"%s\">", figure->best ? " best" : "",
             td_is_legal(page->game, node) ? " legal" : "", label, td_player_name(figure->owner));
    put_shape(out, figure, x, y, half, TD_RADIUS);
    td_print(out, "<text class=\"label\" x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">%" PRId32 "</text>", x, y + 5,
             figure->digits > 2 ? 13 : 15, figure->owner ? "#ffffff" : TD_INK, label);
    char text[12] = "x";
    if (figure->number)
        snprintf(text, sizeof text, "%" PRIu32, figure->number);
    if (figure->owner)
        put_badge(out, false, x + half + 6, y - TD_RADIUS + 2, text);
    snprintf(text, sizeof text, "%" PRIu32, figure->score);
    if (figure->score)
        put_badge(out, true, x, y + TD_RADIUS + 2, text);
    td_put(out, "</g>\n");
}

static void put_edge(td_out *out, const td_scene *scene, uint32_t node)
{
    uint32_t parent = scene->tree->next[TD_UP][node];
    td_print(out, "M%d %dL%d %d", scene->boxes[parent].x, y_of(scene, parent), scene->boxes[node].x, y_of(scene, node));
}

/* One broad, round stroke through a region's nodes and edges. */
static void put_tint(td_out *out, const td_scene *scene, int way)
{
    td_print(out,
             "<path class=\"tint %s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" d=\"",
             region_class[way], td_region_tint(way), 2 * TD_RADIUS + 12);
    for (uint32_t node = 0; node < scene->tree->n; node++) {
        if (scene->figures[node].region != way)
            continue;
        int spread = td_half_width(&scene->figures[node]) - TD_RADIUS + 1;
        td_print(out, "M%d %dh%d", scene->boxes[node].x - spread, y_of(scene, node), 2 * spread);
        if (node > 0 && scene->figures[scene->tree->next[TD_UP][node]].region == way)
            put_edge(out, scene, node);
    }
    td_put(out, "\"/>\n");
}

static void put_edges(td_out *out, const td_scene *scene, td_player holder)
{
    bool any = false;
    for (uint32_t node = 1; node < scene->tree->n; node++) {
        td_player owner = scene->figures[node].owner;
        if ((scene->figures[scene->tree->next[TD_UP][node]].owner == owner ? owner : TD_NOBODY) != holder)
            continue;
        if (!any)
            td_print(out, "<path class=\"edges %s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" d=\"",
                     td_player_name(holder), holder ? td_player_ink(holder) : TD_EDGE_INK, holder ? "4" : "1.5");
        any = true;
        put_edge(out, scene, node);
    }
    td_put(out, any ? "\"/>\n" : "");
}

static void put_tree(td_page *page, const td_scene *scene)
{
    for (int way = 0; scene->opening && way < TD_WAYS; way++)
        if (td_tree_region(scene->tree, page->game->steps[0].node, way))
            put_tint(&page->out, scene, way);
    for (int holder = TD_NOBODY; holder <= TD_BLUE; holder++)
        put_edges(&page->out, scene, (td_player)holder);
    for (uint32_t node = 0; node < scene->tree->n; node++)
        put_node(page, scene, node);
}

/* An entry of the legend: a sample that looks like a node, a tint or a badge, and its meaning. */
typedef struct key {
    enum { NODE, TINT, ORDER, SCORE } kind;
    td_figure figure;
    char text[48];
    int x, row;
} key;

static int list_keys(const td_page *page, const td_scene *scene, key *keys)
{
    const td_game *game = page->game;
    int count = 0;
    if (game->played == 0)
        keys[count++] = (key){.kind = NODE, .text = "uncoloured"};
    for (td_player player = TD_RED; player <= TD_BLUE && game->played >= player; player++) {
        keys[count] = (key){.kind = NODE, .figure.owner = player};
        snprintf(keys[count++].text, sizeof keys->text, game->played == 1 ? "%s" : "%s holds %" PRIu32,
                 td_player_name(player), player == TD_BLUE ? game->held_by_blue : game->played - game->held_by_blue);
    }
    if (scene->opening) {
        keys[count] = (key){.kind = NODE, .figure.best = true};
        snprintf(keys[count++].text, sizeof keys->text, "best reply: %" PRId32, scene->verdict.best);
    }
    for (int way = 0; scene->opening && way < TD_WAYS; way++) {
        keys[count] = (key){.kind = TINT, .figure.region = way};
        snprintf(keys[count++].text, sizeof keys->text, "%s: %" PRIu32, td_region_name(way),
                 td_tree_region(scene->tree, game->steps[0].node, way));
    }
    if (game->played > 1)
        keys[count++] = (key){.kind = ORDER, .text = "move number"};
    if (game->played > 0 && page->style.scores)
        keys[count++] = (key){.kind = SCORE, .text = "blue's final count after this reply"};
    return count;
}

/* Fills rows, each centred, and returns how many. The three regions share a row. */
static int place_keys(key *keys, int count, int width)
{
    int row = 0;
    for (int first = 0, end = 0; first < count; first = end, row++) {
        int used = 0;
        for (; end < count; end++) {
            int needed = 40 + 7 * (int)strlen(keys[end].text);
            bool starts_regions = keys[end].kind == TINT && keys[end].figure.region == TD_LEFT && width < 640;
            if (end > first && (used + needed > width - MARGIN || starts_regions))
                break;
            keys[end].x = used;
            keys[end].row = row;
            used += needed;
        }
        for (int i = first; i < end; i++)
            keys[i].x += (width - used) / 2 + 16;
    }
    return row;
}

static void put_key(td_out *out, const key *entry, int y)
{
    td_print(out, "<g class=\"key %s%s\">", td_player_name(entry->figure.owner), entry->figure.best ? " best" : "");
    if (entry->kind == NODE) {
        put_shape(out, &entry->figure, entry->x, y, 8, 8);
    } else if (entry->kind == TINT) {
        td_print(out,
                 "<path class=\"tint %s\" stroke=\"%s\" stroke-width=\"16\" stroke-linecap=\"round\" d=\"M%d %dh4\"/>",
                 region_class[entry->figure.region], td_region_tint(entry->figure.region), entry->x - 2, y);
    } else {
        put_badge(out, entry->kind == SCORE, entry->x + (entry->kind == ORDER ? 8 : 0), y, "#");
    }
    td_print(out,
             "<text class=\"meaning\" x=\"%d\" y=\"%d\" text-anchor=\"start\" font-size=\"13\" font-weight=\"400\" "
             "fill=\"%s\">%s</text></g>\n",
             entry->x + 16, y + 4, TD_INK, entry->text);
}

bool td_draw_svg(td_page *page, td_scene *scene)
{
    if (!td_scene_place_shapes(scene))
        return false;
    td_out *out = &page->out;
    /* Long labels could make a tree of the judge's size too wide for a slide. Those shrink to fit. */
    int room = WIDEST_SLIDE - 2 * MARGIN, natural = scene->extent.right;
    int percent = scene->tree->n <= 100 && natural > room ? 100 * room / natural : 100;
    int tree_width = natural * percent / 100, title_width = 10 * (int)strlen(scene->title);
    int width = (tree_width > title_width ? tree_width : title_width) + 2 * MARGIN;
    width = width > LEAST_WIDTH ? width : LEAST_WIDTH;
    int keys_top = TITLE_HEIGHT + (2 * TD_RADIUS + scene->extent.depth * td_level_height(scene)) * percent / 100 + 38;
    key keys[MOST_KEYS];
    int count = list_keys(page, scene, keys);
    int height = keys_top + place_keys(keys, count, width) * KEY_HEIGHT;

    td_print(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" role=\"img\" "
             "font-family=\"system-ui, 'Segoe UI', Helvetica, Arial, sans-serif\" font-weight=\"600\" "
             "text-anchor=\"middle\">\n<title>%s</title>\n",
             width, height, width, height, scene->title);
    td_print(out, "<rect class=\"card\" width=\"%d\" height=\"%d\" rx=\"12\" fill=\"%s\"/>\n", width, height, TD_PAPER);
    td_print(out, "<text class=\"title\" x=\"%d\" y=\"34\" font-size=\"17\" fill=\"%s\">%s</text>\n", width / 2, TD_INK,
             scene->title);
    td_print(out, "<g class=\"tree\" transform=\"translate(%d %d) scale(%d.%02d)\">\n", (width - tree_width) / 2,
             TITLE_HEIGHT, percent / 100, percent % 100);
    put_tree(page, scene);
    td_put(out, "</g>\n<g class=\"legend\">\n");
    for (int i = 0; i < count; i++)
        put_key(out, &keys[i], keys_top + keys[i].row * KEY_HEIGHT);
    td_put(out, "</g>\n</svg>\n");
    return true;
}
