#include "game/steps.h"

#include "game/game.h"

#include <assert.h>

bool td_next_step(const td_tree *tree, td_step *step)
{
    if (step->event == TD_STEP_VERDICT)
        return false;
    /* The call that goes on, and the child that it calls next, if it has one left. */
    uint32_t caller = step->node, child = TD_NO_NODE;
    if (step->event == TD_STEP_ENTER) {
        child = tree->next[tree->next[TD_LEFT][caller] != TD_NO_NODE ? TD_LEFT : TD_RIGHT][caller];
    } else {
        caller = tree->next[TD_UP][step->node];
        step->depth--;
        if (caller != TD_NO_NODE && tree->next[TD_LEFT][caller] == step->node)
            child = tree->next[TD_RIGHT][caller];
    }
    step->number++;
    step->event = child != TD_NO_NODE ? TD_STEP_ENTER : caller != TD_NO_NODE ? TD_STEP_RETURN : TD_STEP_VERDICT;
    step->node = child != TD_NO_NODE ? child : caller;
    step->depth += child != TD_NO_NODE;
    step->deepest = TD_MAX(step->deepest, step->depth);
    step->kept |= td_step_finds(step);
    assert((step->event == TD_STEP_VERDICT) == (step->number == td_step_count(tree)));
    return true;
}

uint32_t td_game_step_of(const td_game *game, int32_t label)
{
    uint32_t node = td_game_find(game, label);
    if (node == TD_NO_NODE)
        return 0;
    td_step step = td_first_step(node);
    while (step.node != node)
        td_next_step(game->tree, &step);
    return step.number;
}
