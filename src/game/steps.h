/* The steps of the textbook algorithm: one depth-first search that counts every subtree and keeps the two counts at x.
 *
 * The tree knows its parents and sizes, so a step follows from the one before it, and the stack need not be stored:
 * it is the path from the root to the step's node.
 */
#ifndef TD_GAME_STEPS_H
#define TD_GAME_STEPS_H

#include "tree/tree.h"

typedef enum td_step_event { TD_STEP_ENTER, TD_STEP_RETURN, TD_STEP_VERDICT } td_step_event;

typedef struct td_step {
    uint32_t number; /* from 1 */
    td_step_event event;
    uint32_t node;           /* TD_NO_NODE at the verdict */
    uint32_t depth, deepest; /* how many calls are on the stack, and the most so far */
    uint32_t x;
    bool kept; /* x has returned */
} td_step;

static inline uint32_t td_step_count(const td_tree *tree)
{
    return 2 * tree->n + 1;
}

static inline td_step td_first_step(uint32_t x)
{
    return (td_step){.number = 1, .event = TD_STEP_ENTER, .depth = 1, .deepest = 1, .x = x};
}

/* Whether this is the step that keeps the counts at x. */
static inline bool td_step_finds(const td_step *step)
{
    return step->event == TD_STEP_RETURN && step->node == step->x;
}

/* Goes on by one step, in O(1). Returns false after the verdict. */
bool td_next_step(const td_tree *tree, td_step *step);

#endif
