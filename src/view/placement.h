/* Where the nodes of every picture go. Units are the caller's. */
#ifndef TD_VIEW_PLACEMENT_H
#define TD_VIEW_PLACEMENT_H

#include "tree/tree.h"

typedef struct td_box {
    int32_t reach[2]; /* given: how far the node extends left and right of its centre */
    int32_t x, depth; /* found: the leftmost node's edge is at 0 */
} td_box;

typedef struct td_spacing {
    int32_t gap;  /* the least distance between two boxes' edges, and between the lines to their children */
    int32_t lean; /* the least distance sideways from a parent to a child */
} td_spacing;

typedef struct td_extent {
    int32_t right, depth; /* the largest edge and depth */
} td_extent;

/* Places one box for each node, as a tidy tree after Reingold and Tilford. Returns false if memory ran out. */
bool td_lay_out(const td_tree *tree, td_spacing spacing, td_box *boxes, td_extent *extent);

/* Gives each node a column of its own, in order, so that a deep tree's levels may stand close. The gap between two
 * neighbours may be negative, since they are never on one level. */
void td_lay_out_in_columns(const td_tree *tree, int32_t gap, td_box *boxes, td_extent *extent);

#endif
