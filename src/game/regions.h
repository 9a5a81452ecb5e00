/* The three regions from a level-order shape alone. */
#ifndef TD_GAME_REGIONS_H
#define TD_GAME_REGIONS_H

#include "tree/tree.h"

typedef struct td_split {
    uint32_t size[TD_WAYS];
    uint32_t neighbour[TD_WAYS]; /* by rank; some other node for an empty region */
} td_split;

td_split td_split_at(const td_shape *shape, uint32_t rank, bool avx2);

/* Solves a sound list in level order whose labels are all kept. Returns false if x is not among them. */
bool td_solve_kept(const td_items *items, int32_t x, td_verdict *verdict);

#endif
