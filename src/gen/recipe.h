/* A case made to order, from the sizes of the three regions around x. */
#ifndef TD_GEN_RECIPE_H
#define TD_GEN_RECIPE_H

#include "gen/random.h"

typedef enum td_numbering { TD_SHUFFLED, TD_IN_LEVEL_ORDER, TD_X_IS_1, TD_X_IS_N } td_numbering;

typedef struct td_recipe {
    const char *name;
    td_gen_shape shape;     /* of each region */
    uint32_t size[TD_WAYS]; /* left, right, parent side */
    bool leafy;             /* a chain gets a leaf at each node, and a complete tree the widest level that it can */
    td_numbering numbering;
} td_recipe;

/* Makes the case. Its tree is NULL if memory ran out. */
td_case td_follow_recipe(const td_recipe *recipe, td_random *random);

#endif
