/* The picture as SVG.
 *
 * Colours are plain attributes, which slide programs understand, on a card of their own, which reads on
 * any background. Classes let the page restyle them.
 */
#include "view/diagram.h"

#include <string.h>

enum {
    MARGIN = 12,
    TITLE_HEIGHT = 50,
    KEY_HEIGHT = 26,
    LEAST_WIDTH = 400,
    LEAST_FRAME_WIDTH = 640,
    WIDEST_SLIDE = 4000
};

static const char *const region_class[] = {[TD_LEFT] = "left", [TD_RIGHT] = "right", [TD_UP] = "parent"};
static const char *const call_class[] = {[TD_CALL_NONE] = "",
                                         [TD_CALL_CURRENT] = " stacked current",
                                         [TD_CALL_WAITING] = " stacked",
                                         [TD_CALL_DONE] = " done"};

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
    td_print(out, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\"%s/>", td_fill_of(figure), td_stroke_of(figure),
             figure->call == TD_CALL_CURRENT         ? "5"
             : figure->best || td_is_stacked(figure) ? "2.5"
                                                     : "1.5",
             figure->best ? " stroke-dasharray=\"5 3\"" : "");
}

/* A number on a node's rim: its move or its score above, and its size below. */
typedef struct badge {
    const char *class, *fill, *stroke, *ink;
    int corner;
} badge;

static const badge badges[] = {[TD_KEY_ORDER] = {"order", TD_INK, TD_PAPER, TD_PAPER, 9},
                               [TD_KEY_SCORE] = {"score", "#e3edfc", TD_SCORE_INK, TD_SCORE_INK, 3},
                               [TD_KEY_SIZE] = {"size", "#e4f3e6", TD_SIZE_INK, TD_SIZE_INK, 3},
                               [TD_KEY_RETURNED] = {"returned", TD_PAPER, TD_INK, TD_INK, 3}};
static const badge other_number = {"returned differs", "#8a1c7c", "#8a1c7c", "#ffffff", 3};

static int badge_half(const char *text)
{
    return (9 + 9 * (int)strlen(text)) / 2;
}

static void put_badge(td_out *out, const badge *kind, int x, int y, const char *text)
{
    td_print(out, "<g class=\"%s\">", kind->class);
    put_box(out, "badge", x, y, badge_half(text), 9, kind->corner);
    td_print(out, " fill=\"%s\" stroke=\"%s\"/><text x=\"%d\" y=\"%d\" font-size=\"15\" fill=\"%s\">%s</text></g>",
             kind->fill, kind->stroke, x, y + 5, kind->ink, text);
}

/* The move and the score, side by side. They are centred on x, or lean so far that their edge is at x + `reach`. */
static void put_upper_badges(td_out *out, const td_figure *figure, int x, int y, int reach)
{
    const char *order = figure->number ? TD_DIGITS(figure->number) : "x", *score = TD_DIGITS(figure->score);
    int of_order = figure->owner ? badge_half(order) : 0, of_score = figure->score ? badge_half(score) : 0;
    int half = of_order + of_score;
    x += reach > half ? reach - half : reach < -half ? reach + half : 0;
    if (figure->owner)
        put_badge(out, &badges[TD_KEY_ORDER], x - of_score, y, order);
    if (figure->score)
        put_badge(out, &badges[TD_KEY_SCORE], x + of_order, y, score);
}

/* What a call returned and the size, side by side. A number other than the size stands out. */
static void put_lower_badges(td_out *out, const td_figure *figure, int x, int y)
{
    const char *size = TD_DIGITS(figure->size), *returned = figure->returned;
    if (returned) {
        bool differs = !returned[strspn(returned, "-0123456789")] && strcmp(returned, size) != 0;
        put_badge(out, differs ? &other_number : &badges[TD_KEY_RETURNED], x - badge_half(size), y, returned);
    }
    if (figure->size)
        put_badge(out, &badges[TD_KEY_SIZE], x + (returned ? badge_half(returned) : 0), y, size);
}

static void put_node(td_out *out, const td_scene *scene, uint32_t node)
{
    const td_figure *figure = &scene->figures[node];
    int x = scene->boxes[node].x, y = td_y_of(scene, node), half = figure->half_width;
    td_print(out, "<g class=\"node%s%s%s\" data-node=\"%s\" data-owner=\"%s\">", figure->best ? " best" : "",
             figure->legal ? " legal" : "", call_class[figure->call], figure->label, td_player_name(figure->owner));
    put_shape(out, figure, x, y, half, TD_RADIUS);
    td_print(out, "<text class=\"label\" x=\"%d\" y=\"%d\" font-size=\"18\" fill=\"%s\">%s</text>", x, y + 6,
             figure->owner ? "#ffffff" : TD_INK, figure->label);

    /* The upper badges lean away from the edge to the parent, unless they must keep to their column. */
    bool is_left = node > 0 && x < scene->boxes[scene->tree->next[TD_UP][node]].x;
    put_upper_badges(out, figure, x, y - TD_RADIUS - 3, scene->in_columns ? 0 : is_left ? -half - 7 : half + 7);
    put_lower_badges(out, figure, x, y + TD_RADIUS + 3);
    td_put(out, "</g>\n");
}

static void put_edge(td_out *out, const td_scene *scene, uint32_t node)
{
    uint32_t parent = scene->tree->next[TD_UP][node];
    td_print(out, "M%d %dL%d %d", scene->boxes[parent].x, td_y_of(scene, parent), scene->boxes[node].x,
             td_y_of(scene, node));
}

static void open_tint(td_out *out, int way, int width)
{
    td_print(out,
             "<path class=\"tint %s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" d=\"",
             region_class[way], td_region_tint[way], width);
}

/* One broad, round stroke through a region's nodes and edges. */
static void put_tint(td_out *out, const td_scene *scene, int way)
{
    bool any = false;
    for (uint32_t node = 0; node < scene->tree->n; node++) {
        if (scene->figures[node].region != way)
            continue;
        if (!any)
            open_tint(out, way, 2 * TD_RADIUS + 12);
        any = true;
        int spread = scene->figures[node].half_width - TD_RADIUS + 1;
        td_print(out, "M%d %dh%d", scene->boxes[node].x - spread, td_y_of(scene, node), 2 * spread);
        if (node > 0 && scene->figures[scene->tree->next[TD_UP][node]].region == way)
            put_edge(out, scene, node);
    }
    td_put(out, any ? "\"/>\n" : "");
}

/* The edges on the stack, or else those whose two ends have that owner. Nobody's are all the rest. */
static void put_edges(td_out *out, const td_scene *scene, td_player holder, bool stack)
{
    bool any = false;
    for (uint32_t node = 1; node < scene->tree->n; node++) {
        td_player owner = scene->figures[node].owner;
        if ((scene->figures[scene->tree->next[TD_UP][node]].owner == owner ? owner : TD_NOBODY) != holder ||
            td_is_stacked(&scene->figures[node]) != stack)
            continue;
        if (!any)
            td_print(out, "<path class=\"edges %s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" d=\"",
                     stack ? "stack" : td_player_name(holder), stack ? TD_STACK_INK : td_player_ink[holder],
                     holder || stack ? "4" : "1.5");
        any = true;
        put_edge(out, scene, node);
    }
    td_put(out, any ? "\"/>\n" : "");
}

static void put_tree(td_out *out, const td_scene *scene)
{
    for (int way = 0; way < TD_WAYS; way++)
        put_tint(out, scene, way);
    put_edges(out, scene, TD_NOBODY, false);
    put_edges(out, scene, TD_NOBODY, true);
    put_edges(out, scene, TD_RED, false);
    put_edges(out, scene, TD_BLUE, false);
    for (uint32_t node = 0; node < scene->tree->n; node++)
        put_node(out, scene, node);
}

/* No font is at hand, so this errs on the wide side: a column of a bold sans-serif is under 0.6 of its size. */
static int text_width(td_writer *writer, td_sentence sentence, int font_size)
{
    return (int)td_width_of(&writer->prose, sentence) * font_size * 6 / 10;
}

/* The whole picture: a title, the tree's room, and the key. */
typedef struct card {
    int width, height;
    int zoom;             /* of the title and the key */
    int top, room, scale; /* where the tree's room starts, its height, and the tree's scale */
    td_key keys[TD_MOST_KEYS];
    int key_count, key_x[TD_MOST_KEYS], key_row[TD_MOST_KEYS];
} card;

/* Fills rows, each centred. The three regions share a row. Returns their height. */
static int place_keys(td_writer *writer, card *plan, int width)
{
    int row = 0;
    for (int first = 0, end = 0; first < plan->key_count; first = end, row++) {
        int used = 0;
        for (; end < plan->key_count; end++) {
            const td_key *key = &plan->keys[end];
            int needed = 40 + text_width(writer, key->meaning, 13);
            bool starts_regions = key->kind == TD_KEY_TINT && key->figure.region == TD_LEFT &&
                                  (width < LEAST_FRAME_WIDTH || writer->game->setting[TD_SET_STEP]);
            if (end > first && (used + needed > width - MARGIN || starts_regions))
                break;
            plan->key_x[end] = used;
            plan->key_row[end] = row;
            used += needed;
        }
        for (int i = first; i < end; i++)
            plan->key_x[i] += (width - used) / 2 + 16;
    }
    return row * KEY_HEIGHT + MARGIN;
}

static void put_key(td_writer *writer, const td_key *key, int x, int y)
{
    td_out *out = &writer->out;
    td_print(out, "<g class=\"key %s%s%s\" transform=\"translate(%d %d)\">", td_player_name(key->figure.owner),
             key->figure.best ? " best" : "", call_class[key->figure.call], x, y);
    if (key->kind == TD_KEY_NODE) {
        put_shape(out, &key->figure, 0, 0, 8, 8);
    } else if (key->kind == TD_KEY_TINT) {
        open_tint(out, key->figure.region, 16);
        td_put(out, "M-2 0h4\"/>");
    } else {
        put_badge(out, &badges[key->kind], 0, 0, "#");
    }
    td_put(out, "<text class=\"meaning\" x=\"16\" y=\"4\" text-anchor=\"start\" font-size=\"13\" font-weight=\"400\" "
                "fill=\"" TD_INK "\">");
    td_say_in_xml(&writer->prose, key->meaning, "</text></g>\n");
}

static int scaled(int length, int scale)
{
    return (int)((int64_t)length * scale / TD_WHOLE);
}

/* Frames of the algorithm take no account of their titles, so that all have one size. */
static void size_to_tree(td_writer *writer, td_scene *scene, card *plan)
{
    td_place_shapes(scene, scene->sizes);
    /* Long labels could make a tree of the judge's size too wide for a slide. Those shrink to fit. */
    int room = WIDEST_SLIDE - 2 * MARGIN, natural = scene->width;
    plan->zoom = TD_WHOLE;
    plan->scale = scene->tree->n <= 100 && natural > room ? TD_WHOLE * room / natural : TD_WHOLE;
    plan->width = scaled(natural, plan->scale);
    plan->height = plan->room = scaled(scene->height, plan->scale);
    if (writer->game->setting[TD_SET_BARE])
        return;
    int titled = text_width(writer, scene->title, 17) + 2 * MARGIN;
    int least = writer->game->setting[TD_SET_STEP] ? LEAST_FRAME_WIDTH : TD_MAX(LEAST_WIDTH, titled);
    plan->width = TD_MAX(plan->width + 2 * MARGIN, least);
    plan->top = TITLE_HEIGHT;
    plan->height += TITLE_HEIGHT + place_keys(writer, plan, plan->width) + MARGIN;
}

static void size_to_room(td_writer *writer, td_scene *scene, card *plan)
{
    enum { SLIDE_WIDTH = 960, SLIDE_HEIGHT = 540 }; /* on a larger one, the title and the key grow too */
    int width = plan->width;
    plan->room = plan->height;
    int across = TD_WHOLE * width / SLIDE_WIDTH, down = TD_WHOLE * plan->height / SLIDE_HEIGHT;
    plan->zoom = TD_MAX(TD_WHOLE, TD_MIN(across, down));
    if (!writer->game->setting[TD_SET_BARE]) {
        int legend = place_keys(writer, plan, width * TD_WHOLE / plan->zoom);
        plan->top = scaled(TITLE_HEIGHT, plan->zoom);
        plan->room = TD_MAX(1, plan->height - plan->top - scaled(legend + MARGIN, plan->zoom));
        width = TD_MAX(1, width - 2 * MARGIN);
    }
    td_fit_shapes(scene, width, plan->room);
    plan->scale = td_scale_for(scene, width, plan->room);
}

static void put_transform(td_out *out, int x, int y, int scale)
{
    td_print(out, " transform=\"translate(%d %d) scale(%d.%03d)\"", x, y, scale / TD_WHOLE, scale % TD_WHOLE);
}

static void put_head(td_writer *writer, const td_scene *scene, const card *plan)
{
    td_out *out = &writer->out;
    bool bare = writer->game->setting[TD_SET_BARE];
    int width = bare ? plan->width * TD_WHOLE / plan->scale : plan->width;
    int height = bare ? plan->height * TD_WHOLE / plan->scale : plan->height;
    td_print(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" role=\"img\" "
        "xml:lang=\"%s\" font-family=\"system-ui, 'Segoe UI', Helvetica, Arial, sans-serif\" font-weight=\"600\" "
        "text-anchor=\"middle\">\n<title>",
        plan->width, plan->height, bare ? (scene->width - width) / 2 - TD_RIM : 0,
        bare ? (scene->height - height) / 2 - TD_RIM : 0, width, height, td_language(writer->prose.language));
    td_say_in_xml(&writer->prose, scene->title, "</title>\n");
    if (bare)
        return;
    int size = scaled(17, plan->zoom);
    while (size > 1 && text_width(writer, scene->title, size) > width - 2 * MARGIN)
        size--;
    td_print(out, "<rect class=\"card\" width=\"%d\" height=\"%d\" rx=\"12\" fill=\"%s\"/>\n", width, height, TD_PAPER);
    td_print(out, "<text class=\"title\" x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">", width / 2,
             scaled(34, plan->zoom), size, TD_INK);
    td_say_in_xml(&writer->prose, scene->title, "</text>\n");
}

void td_draw_svg(td_writer *writer, td_scene *scene)
{
    const uint32_t *setting = writer->game->setting;
    td_out *out = &writer->out;
    card plan = {.width = (int)setting[TD_SET_WIDTH], .height = (int)setting[TD_SET_HEIGHT]};
    plan.key_count = td_list_keys(writer, scene, plan.keys);
    (plan.width && plan.height ? size_to_room : size_to_tree)(writer, scene, &plan);
    put_head(writer, scene, &plan);
    td_print(out, "<g class=\"tree\" data-box=\"%d %d %d %d\"", -TD_RIM, -TD_RIM, scene->width, scene->height);
    if (!setting[TD_SET_BARE])
        put_transform(out, (plan.width - scaled(scene->width - 2 * TD_RIM, plan.scale)) / 2,
                      plan.top + (plan.room - scaled(scene->height - 2 * TD_RIM, plan.scale)) / 2, plan.scale);
    td_put(out, ">\n");
    put_tree(out, scene);
    td_put(out, setting[TD_SET_BARE] ? "</g>\n<g class=\"legend\" display=\"none\"" : "</g>\n<g class=\"legend\"");
    put_transform(out, 0, plan.top + plan.room, plan.zoom);
    td_put(out, ">\n");
    for (int i = 0; i < plan.key_count; i++)
        if (!plan.keys[i].to_come)
            put_key(writer, &plan.keys[i], plan.key_x[i], (plan.key_row[i] + 1) * KEY_HEIGHT - 2);
    td_put(out, "</g>\n</svg>\n");
}
