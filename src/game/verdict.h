/* From the three regions to the verdict. */
#ifndef TD_GAME_VERDICT_H
#define TD_GAME_VERDICT_H

#include "tree/tree.h"

/* Blue cannot cross x, so one region is the most that blue can get, and taking x's neighbour in a
 * region gets all of it:
 *
 *        parent side
 *             |
 *             x
 *           /   \
 *        left   right
 *
 * Both arrays are by way: TD_LEFT, TD_RIGHT, TD_UP. An empty region's neighbour is ignored.
 */
static inline td_verdict td_make_verdict(int32_t x, const uint32_t size[TD_WAYS], const int32_t neighbour[TD_WAYS])
{
    /* Size above and inverted label below: the largest key is the largest region, then the least label. */
    uint64_t best = 0;
    for (int way = 0; way < TD_WAYS; way++) {
        uint64_t key = (uint64_t)size[way] << 32 | (uint32_t)~neighbour[way];
        best = key > best ? key : best;
    }
    uint32_t n = size[TD_LEFT] + size[TD_RIGHT] + size[TD_UP] + 1, blue = (uint32_t)(best >> 32), red = n - blue;
    return (td_verdict){.n = n,
                        .x = x,
                        .regions = {size[TD_LEFT], size[TD_RIGHT], size[TD_UP]},
                        .outcome = blue > red    ? TD_WIN
                                   : blue == red ? TD_DRAW
                                                 : TD_LOSS,
                        .best = blue ? (int32_t)(~best & INT32_MAX) : TD_NONE,
                        .blue = blue,
                        .red = red};
}

td_verdict td_verdict_at(const td_tree *tree, uint32_t node);

#endif
