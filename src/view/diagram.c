#include "view/diagram.h"

#include <assert.h>

const char *const td_player_ink[] = {[TD_NOBODY] = TD_EDGE_INK, [TD_RED] = "#c8332b", [TD_BLUE] = "#1f5fc4"};
const char *const td_region_tint[] = {[TD_LEFT] = "#fbe0a2", [TD_RIGHT] = "#bfe6cc", [TD_UP] = "#ded5f4"};

const char *td_fill_of(const td_figure *figure)
{
    if (figure->owner)
        return td_player_ink[figure->owner];
    return figure->call == TD_CALL_CURRENT ? "#ffe8b8" : figure->call == TD_CALL_DONE ? "#e8eaee" : "#ffffff";
}

const char *td_stroke_of(const td_figure *figure)
{
    return td_is_stacked(figure) ? TD_STACK_INK : td_player_ink[figure->best ? TD_BLUE : figure->owner];
}

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

static void measure(td_scene *scene, int level, bool in_columns)
{
    scene->level = level;
    scene->width = scene->extent.right + 2 * TD_RIM;
    scene->height = scene->extent.depth * level + 2 * (TD_RADIUS + TD_RIM);
    scene->in_columns = in_columns;
}

void td_place_shapes(td_scene *scene, bool sizes)
{
    enum { GAP = 16, HALF_OF_TWO_BADGES = 28 };
    for (uint32_t node = 0; node < scene->tree->n; node++) {
        td_figure *figure = &scene->figures[node];
        figure->half_width = figure->digits <= 2 ? TD_RADIUS : 5 + 11 * figure->digits / 2;
        int half = TD_MAX(figure->half_width, scene->calls ? HALF_OF_TWO_BADGES : 0);
        scene->boxes[node] = (td_box){.reach = {half, half}};
    }
    scene->extent = td_lay_out(scene->tree, GAP, TD_RADIUS + GAP / 2, scene->boxes);
    /* Sizes need room below a node. Deep trees close up, to stay nearer the shape of a slide. */
    measure(scene, sizes ? 64 : scene->extent.depth > 8 ? 50 : 60, false);
}

int td_scale_for(const td_scene *scene, int width, int height)
{
    int across = width * TD_WHOLE / scene->width, down = height * TD_WHOLE / scene->height;
    return clamp(TD_MIN(across, down), 1, 2 * TD_WHOLE);
}

/* Levels closer than the least would let an edge run through a node. */
enum { LEAST_LEVEL = 20, MOST_LEVEL = 62, LEAST_PITCH = 30, MOST_PITCH = 60, CLEARANCE = 2 * TD_RADIUS + 6 };

static void in_columns(td_scene *scene, int level, int pitch)
{
    scene->extent = td_lay_out_in_columns(scene->tree, pitch - 2 * TD_RADIUS, scene->boxes);
    measure(scene, level, true);
}

/* The closer the levels, the further apart the columns must be. It finds the best trade, then spreads into what
 * room is left. */
static void fit_in_columns(td_scene *scene, int width, int height)
{
    int best = 0, level = LEAST_LEVEL, pitch = LEAST_PITCH;
    for (int down = LEAST_LEVEL, across = CLEARANCE; across > LEAST_PITCH; down++) {
        while (across > LEAST_PITCH && (across - 1) * (across - 1) + down * down >= CLEARANCE * CLEARANCE)
            across--;
        in_columns(scene, down, across);
        if (td_scale_for(scene, width, height) > best) {
            best = td_scale_for(scene, width, height);
            level = down;
            pitch = across;
        }
    }
    int scale = clamp(best, 1, TD_WHOLE);
    in_columns(scene, level, pitch);
    assert(scene->extent.depth > 0);
    level = clamp(level + (height * TD_WHOLE / scale - scene->height) / scene->extent.depth, level, MOST_LEVEL);
    pitch = clamp(pitch + (width * TD_WHOLE / scale - scene->width) / (int)(scene->tree->n - 1), pitch, MOST_PITCH);
    in_columns(scene, level, pitch);
}

/* The tidy tree reads best, so it stays unless it would be small, and columns are clearly larger. */
void td_fit_shapes(td_scene *scene, int width, int height)
{
    enum { LARGE_ENOUGH = 850, LEGIBLE = 670 };
    td_place_shapes(scene, true);
    int tidy = td_scale_for(scene, width, height);
    if (tidy >= LARGE_ENOUGH || scene->tree->n == 1)
        return;
    fit_in_columns(scene, width, height);
    int columns = td_scale_for(scene, width, height);
    if (columns <= tidy + tidy / 8 && (tidy >= LEGIBLE || columns < LEGIBLE))
        td_place_shapes(scene, true);
}
