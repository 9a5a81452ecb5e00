/* Where the nodes of every picture go. Units are the caller's. */
#ifndef TD_VIEW_PLACEMENT_H
#define TD_VIEW_PLACEMENT_H

#include "tree/tree.h"

typedef struct td_link {
    uint32_t node;
    int32_t dx;
} td_link;

/* Each array is by side: left, right. */
typedef struct td_box {
    int32_t reach[2]; /* given: how far the node extends from its centre */
    int32_t x, depth; /* found: the leftmost node's edge is at 0 */

    /* What td_lay_out knows of the node's subtree. These start zeroed. */
    td_link down[2], bottom[2]; /* the next and the last node of each contour */
    int32_t fan[2];             /* how far the lines to the children extend */
    int32_t offset;             /* from the parent */
} td_box;

typedef struct td_extent {
    int32_t right, depth; /* the largest edge and depth */
} td_extent;

/* Places one box for each node, as a tidy tree after Reingold and Tilford. `gap` is the least distance between two
 * boxes' edges, and between the lines to their children. `lean` is the least sideways from a parent to a child. */
td_extent td_lay_out(const td_tree *tree, int32_t gap, int32_t lean, td_box *boxes);

/* Gives each node a column of its own, in order, so that a deep tree's levels may stand close. The gap between two
 * neighbours may be negative, since they are never on one level. */
td_extent td_lay_out_in_columns(const td_tree *tree, int32_t gap, td_box *boxes);

#endif
