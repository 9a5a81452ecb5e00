#include "view/scene.h"

#include "base/memory.h"

#include <stdio.h>

static void write_title(td_scene *scene, const td_game *game)
{
    uint32_t n = game->tree->n, blue = td_blue_final(game), red = n - blue;
    char result[48];
    snprintf(result, sizeof result, "%s %" PRIu32 " to %" PRIu32,
             blue > red    ? "blue wins"
             : blue == red ? "a draw,"
                           : "red wins",
             blue > red ? blue : red, blue > red ? red : blue);
    if (game->played == 0)
        snprintf(scene->title, sizeof scene->title, "A tree of %" PRIu32 " node%s", n, td_plural(n));
    else if (scene->opening)
        snprintf(scene->title, sizeof scene->title, "Red opens at %" PRId32 ": %s", scene->verdict.x, result);
    else if (game->played == n)
        snprintf(scene->title, sizeof scene->title, "Game over: %s", result);
    else if (game->played == 1)
        snprintf(scene->title, sizeof scene->title, "Red opens at %" PRId32 ": blue to move", scene->verdict.x);
    else
        snprintf(scene->title, sizeof scene->title, "After move %" PRIu32 ": %s to move", game->played - 1,
                 td_player_name(td_turn(game)));
}

static void mark_regions(td_scene *scene, const td_game *game)
{
    uint32_t x = game->steps[0].node;
    for (int way = 0; way < TD_WAYS; way++)
        if (game->tree->next[way][x] != TD_NO_NODE)
            scene->figures[game->tree->next[way][x]].region = way;
    for (uint32_t i = 1; i < game->tree->n; i++) {
        uint32_t node = game->order[i];
        if (game->toward[node] != x)
            scene->figures[node].region = scene->figures[game->toward[node]].region;
    }
    scene->figures[td_key_move(game)].best = true;
}

bool td_scene_open(td_scene *scene, const td_page *page)
{
    const td_game *game = page->game;
    const td_tree *tree = game->tree;
    *scene = (td_scene){.tree = tree,
                        .figures = td_array(tree->n, sizeof *scene->figures),
                        .boxes = td_array(tree->n, sizeof *scene->boxes),
                        .opening = game->played == 1 && tree->n > 1 && !page->style.no_spoilers,
                        .verdict = td_verdict_at(tree, game->order[0])};
    if (!scene->figures || !scene->boxes)
        return false;
    for (uint32_t node = 0; node < tree->n; node++)
        scene->figures[node] = (td_figure){.owner = (td_player)game->owner[node],
                                           .region = TD_NO_REGION,
                                           .score = page->style.scores && game->played ? game->score[node] : 0,
                                           .digits = snprintf(NULL, 0, "%" PRId32, tree->label[node])};
    for (uint32_t number = 0; number < game->played; number++)
        scene->figures[game->steps[number].node].number = number;
    if (scene->opening)
        mark_regions(scene, game);
    write_title(scene, game);
    return true;
}

void td_scene_close(td_scene *scene)
{
    free(scene->figures);
    free(scene->boxes);
}

const char *td_player_ink(td_player player)
{
    return player == TD_RED ? "#c8332b" : player == TD_BLUE ? "#1f5fc4" : "#ffffff";
}

const char *td_region_tint(int way)
{
    return way == TD_LEFT ? "#fbe0a2" : way == TD_RIGHT ? "#bfe6cc" : "#ded5f4";
}

int td_half_width(const td_figure *figure)
{
    return figure->digits <= 2 ? TD_RADIUS : 6 + 9 * figure->digits / 2;
}

bool td_scene_place_shapes(td_scene *scene)
{
    enum { GAP = 16 };
    for (uint32_t node = 0; node < scene->tree->n; node++) {
        int half = td_half_width(&scene->figures[node]);
        scene->boxes[node] = (td_box){.reach = {half, half}};
    }
    return td_lay_out(scene->tree, (td_spacing){GAP, TD_RADIUS + GAP / 2}, scene->boxes, &scene->extent);
}
