#include "view/diagram.h"

#include <assert.h>

const char *td_player_ink(td_player player)
{
    return player == TD_RED ? "#c8332b" : player == TD_BLUE ? "#1f5fc4" : TD_EDGE_INK;
}

const char *td_region_tint(int way)
{
    return way == TD_LEFT ? "#fbe0a2" : way == TD_RIGHT ? "#bfe6cc" : "#ded5f4";
}

const char *td_fill_of(const td_figure *figure)
{
    if (figure->owner)
        return td_player_ink(figure->owner);
    return figure->call == TD_CALL_CURRENT ? "#ffe8b8" : figure->call == TD_CALL_DONE ? "#e8eaee" : "#ffffff";
}

const char *td_stroke_of(const td_figure *figure)
{
    return td_is_stacked(figure) ? TD_STACK_INK : td_player_ink(figure->best ? TD_BLUE : figure->owner);
}

int td_half_width(const td_figure *figure)
{
    return figure->digits <= 2 ? TD_RADIUS : 5 + 11 * figure->digits / 2;
}

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

static td_diagram measure(const td_scene *scene, int level, bool in_columns)
{
    return (td_diagram){scene, level, scene->extent.right + 2 * TD_RIM,
                        scene->extent.depth * level + 2 * (TD_RADIUS + TD_RIM), in_columns};
}

bool td_place_shapes(td_scene *scene, bool sizes, td_diagram *diagram)
{
    enum { GAP = 16, HALF_OF_TWO_BADGES = 28 };
    for (uint32_t node = 0; node < scene->tree->n; node++) {
        int half = td_half_width(&scene->figures[node]);
        half = scene->calls && half < HALF_OF_TWO_BADGES ? HALF_OF_TWO_BADGES : half;
        scene->boxes[node] = (td_box){.reach = {half, half}};
    }
    if (!td_lay_out(scene->tree, (td_spacing){GAP, TD_RADIUS + GAP / 2}, scene->boxes, &scene->extent))
        return false;
    /* Sizes need room below a node. Deep trees close up, to stay nearer the shape of a slide. */
    *diagram = measure(scene, sizes ? 64 : scene->extent.depth > 8 ? 50 : 60, false);
    return true;
}

int td_scale_for(const td_diagram *diagram, int width, int height)
{
    int across = width * TD_WHOLE / diagram->width, down = height * TD_WHOLE / diagram->height;
    return clamp(across < down ? across : down, 1, 2 * TD_WHOLE);
}

/* Levels closer than the least would let an edge run through a node. */
enum { LEAST_LEVEL = 20, MOST_LEVEL = 62, LEAST_PITCH = 30, MOST_PITCH = 60, CLEARANCE = 2 * TD_RADIUS + 6 };

static td_diagram in_columns(td_scene *scene, int level, int pitch)
{
    td_lay_out_in_columns(scene->tree, pitch - 2 * TD_RADIUS, scene->boxes, &scene->extent);
    return measure(scene, level, true);
}

/* The closer the levels, the further apart the columns must be. It finds the best trade, then spreads into what
 * room is left. */
static td_diagram fit_in_columns(td_scene *scene, int width, int height)
{
    int best = 0, level = LEAST_LEVEL, pitch = LEAST_PITCH;
    for (int down = LEAST_LEVEL, across = CLEARANCE; across > LEAST_PITCH; down++) {
        while (across > LEAST_PITCH && (across - 1) * (across - 1) + down * down >= CLEARANCE * CLEARANCE)
            across--;
        td_diagram trial = in_columns(scene, down, across);
        if (td_scale_for(&trial, width, height) > best) {
            best = td_scale_for(&trial, width, height);
            level = down;
            pitch = across;
        }
    }
    int scale = clamp(best, 1, TD_WHOLE);
    td_diagram tight = in_columns(scene, level, pitch);
    assert(scene->extent.depth > 0);
    level = clamp(level + (height * TD_WHOLE / scale - tight.height) / scene->extent.depth, level, MOST_LEVEL);
    pitch = clamp(pitch + (width * TD_WHOLE / scale - tight.width) / (int)(scene->tree->n - 1), pitch, MOST_PITCH);
    return in_columns(scene, level, pitch);
}

/* The tidy tree reads best, so it stays unless it would be small, and columns are clearly larger. */
bool td_fit_shapes(td_scene *scene, int width, int height, td_diagram *diagram)
{
    enum { LARGE_ENOUGH = 850, LEGIBLE = 670 };
    if (!td_place_shapes(scene, true, diagram))
        return false;
    int tidy = td_scale_for(diagram, width, height);
    if (tidy >= LARGE_ENOUGH || scene->tree->n == 1)
        return true;
    *diagram = fit_in_columns(scene, width, height);
    int columns = td_scale_for(diagram, width, height);
    return columns > tidy + tidy / 8 || (tidy < LEGIBLE && columns >= LEGIBLE) || td_place_shapes(scene, true, diagram);
}

static td_key node_key(td_figure figure, td_sentence meaning)
{
    return (td_key){.kind = TD_KEY_NODE, .figure = figure, .meaning = meaning};
}

static td_key *list_node_keys(const td_game *game, const td_scene *scene, td_key *key)
{
    td_figure red = {.owner = TD_RED}, blue = {.owner = TD_BLUE};
    if (scene->step.number || scene->calls) {
        *key++ = node_key(red, TD_WORDS("red's x"));
        *key++ = node_key((td_figure){.call = TD_CALL_CURRENT}, TD_WORDS("current call"));
        *key++ = node_key((td_figure){.call = TD_CALL_WAITING}, TD_WORDS("on the stack"));
        *key++ = node_key((td_figure){.call = TD_CALL_DONE}, TD_WORDS("returned"));
    } else if (game->played == 0) {
        *key++ = node_key((td_figure){0}, TD_WORDS("uncoloured"));
    } else if (game->played == 1) {
        *key++ = node_key(red, TD_WORDS("red's x"));
        if (scene->opening)
            *key++ = node_key((td_figure){.best = true}, TD_WORDS("best reply: {best}", {"best", scene->verdict.best}));
    } else {
        *key++ = node_key(red, TD_WORDS("red holds {count}", {"count", game->played - game->held_by_blue}));
        *key++ = node_key(blue, TD_WORDS("blue holds {count}", {"count", game->held_by_blue}));
        *key++ = (td_key){.kind = TD_KEY_ORDER, .meaning = TD_WORDS("move number")};
    }
    return key;
}

int td_list_keys(const td_writer *writer, const td_scene *scene, td_key keys[TD_MOST_KEYS])
{
    static const char *const region[] = {[TD_LEFT] = TD_MARK("left: {count}"),
                                         [TD_RIGHT] = TD_MARK("right: {count}"),
                                         [TD_UP] = TD_MARK("parent side: {count}")};
    const td_game *game = writer->game;
    td_key *key = list_node_keys(game, scene, keys);
    if (scene->calls)
        *key++ = (td_key){.kind = TD_KEY_RETURNED, .meaning = TD_WORDS("your result")};
    if (scene->step.number || game->settings.sizes || scene->calls)
        *key++ = (td_key){.kind = TD_KEY_SIZE, .meaning = TD_WORDS("subtree size")};
    for (int way = 0; way < TD_WAYS && (scene->opening || (scene->step.number && !writer->style.no_spoilers)); way++)
        *key++ = (td_key){.kind = TD_KEY_TINT,
                          .figure.region = way,
                          .meaning = TD_WORDS(region[way], {"count", td_tree_region(scene->tree, game->order[0], way)}),
                          .to_come = !scene->opening};
    if (scene->scores)
        *key++ = (td_key){.kind = TD_KEY_SCORE,
                          .meaning = game->settings.score_moves ? TD_WORDS("blue's final count after this move")
                                                                : TD_WORDS("blue's final count if it starts here")};
    assert(key <= keys + TD_MOST_KEYS);
    return (int)(key - keys);
}
