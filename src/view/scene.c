#include "view/scene.h"

#include "base/memory.h"

#include <stdio.h>

static td_sentence game_title(const td_scene *scene, const td_writer *writer)
{
    const td_game *game = writer->game;
    uint32_t n = game->tree->n;
    if (n == 1 && (game->played == 0 || writer->style.no_spoilers))
        return TD_WORDS("A tree of 1 node");
    if (game->played == 0)
        return TD_WORDS("A tree of {n} nodes", {"n", n});
    if (scene->opening)
        return td_result(game, TD_MARK("Red opens at {x}: blue wins {blue} to {red}"),
                         TD_MARK("Red opens at {x}: red wins {red} to {blue}"),
                         TD_MARK("Red opens at {x}: a draw, {blue} to {red}"));
    if (game->played == n)
        return td_result(game, TD_MARK("Game over: blue wins {blue} to {red}"),
                         TD_MARK("Game over: red wins {red} to {blue}"), TD_MARK("Game over: a draw, {blue} to {red}"));
    if (game->played == 1)
        return TD_WORDS("Red opens at {x}: blue to move", {"x", scene->verdict.x});
    return td_turn(game) == TD_RED ? TD_WORDS("After move {number}: red to move", {"number", game->played - 1})
                                   : TD_WORDS("After move {number}: blue to move", {"number", game->played - 1});
}

static void mark_regions(td_scene *scene, const td_game *game)
{
    uint32_t x = td_opening(game);
    for (int way = 0; way < TD_WAYS; way++)
        if (game->tree->next[way][x] != TD_NO_NODE)
            scene->figures[game->tree->next[way][x]].region = way;
    for (uint32_t i = 1; i < game->tree->n; i++) {
        uint32_t node = game->order[i];
        if (game->toward[node] != x)
            scene->figures[node].region = scene->figures[game->toward[node]].region;
    }
}

static uint32_t score_of(const td_game *game, uint32_t node)
{
    if (game->setting[TD_SET_SCORE_MOVES])
        return td_is_legal(game, node) ? td_blue_final_after(game, node) : 0;
    return game->played ? game->score[node] : 0;
}

static void stage_game(td_scene *scene, const td_writer *writer)
{
    const td_game *game = writer->game;
    scene->opening = game->played == 1 && game->tree->n > 1 && !writer->style.no_spoilers;
    for (uint32_t node = 0; node < game->tree->n; node++) {
        td_figure *figure = &scene->figures[node];
        figure->owner = (td_player)game->owner[node];
        figure->legal = td_is_legal(game, node);
        figure->score = writer->style.scores ? score_of(game, node) : 0;
        scene->scores |= figure->score > 0;
    }
    for (uint32_t number = 0; number < game->played; number++)
        scene->figures[game->plies[number].node].number = number;
    if (scene->opening)
        scene->figures[td_key_move(game)].best = true;
    scene->title = game_title(scene, writer);
}

static void stage_step(td_scene *scene, const td_writer *writer)
{
    const td_tree *tree = scene->tree;
    td_step *step = &scene->step;
    *step = td_first_step(td_opening(writer->game));
    while (step->event != TD_STEP_VERDICT) {
        td_figure *figure = &scene->figures[step->node];
        if (step->event == TD_STEP_RETURN)
            figure->size = tree->size[step->node];
        if (step->number == writer->game->setting[TD_SET_STEP]) {
            figure->call = TD_CALL_CURRENT;
            break;
        }
        figure->call = step->event == TD_STEP_RETURN ? TD_CALL_DONE : TD_CALL_WAITING;
        td_next_step(tree, step);
    }
    scene->figures[step->x].owner = TD_RED;
    scene->opening = step->event == TD_STEP_VERDICT && !writer->style.no_spoilers;
    scene->title = td_step_title(writer, step);
}

static void stage_calls(td_scene *scene, const td_game *game)
{
    for (uint32_t node = 0; node < game->tree->n; node++) {
        td_figure *figure = &scene->figures[node];
        figure->size = game->tree->size[node];
        figure->call = game->marks ? game->marks[node].call : TD_CALL_NONE;
        figure->returned = game->marks && *game->marks[node].returned ? game->marks[node].returned : NULL;
    }
    if (game->played)
        scene->figures[td_opening(game)].owner = TD_RED;
    scene->title = TD_WORDS("What your code returned, beside the true sizes");
}

static void stage(td_scene *scene, const td_writer *writer)
{
    const td_game *game = writer->game;
    for (uint32_t node = 0; node < game->tree->n; node++) {
        td_figure *figure = &scene->figures[node];
        *figure = (td_figure){.region = TD_NO_REGION, .size = game->setting[TD_SET_SIZES] ? game->tree->size[node] : 0};
        figure->digits = snprintf(figure->label, sizeof figure->label, "%" PRId32, game->tree->label[node]);
    }
    if (scene->calls)
        stage_calls(scene, game);
    else if (game->setting[TD_SET_STEP])
        stage_step(scene, writer);
    else
        stage_game(scene, writer);
    if (scene->opening)
        mark_regions(scene, game);
}

void td_draw(td_writer *writer, td_painter *paint)
{
    const td_game *game = writer->game;
    td_scene scene = {.tree = game->tree,
                      .figures = td_array(game->tree->n, sizeof *scene.figures),
                      .boxes = td_array(game->tree->n, sizeof *scene.boxes),
                      .calls = game->setting[TD_SET_CALLS],
                      .sizes = game->setting[TD_SET_SIZES] || game->setting[TD_SET_STEP] || game->setting[TD_SET_CALLS],
                      .verdict = td_verdict_at(game->tree, td_opening(game))};
    if (scene.figures && scene.boxes) {
        stage(&scene, writer);
        paint(writer, &scene);
    }
    writer->prose.starved |= !scene.figures || !scene.boxes;
    free(scene.figures);
    free(scene.boxes);
}
