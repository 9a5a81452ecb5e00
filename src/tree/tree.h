/* A tree as flat arrays. Nodes are numbered from 0, the root, and a parent comes before its children. */
#ifndef TD_TREE_TREE_H
#define TD_TREE_TREE_H

#include "base/out.h"
#include "tree/items.h"

#define TD_NO_NODE UINT32_MAX

enum { TD_LEFT, TD_RIGHT, TD_UP, TD_WAYS };

struct td_tree {
    uint32_t n;
    int32_t *label;
    uint32_t *next[TD_WAYS]; /* each node's left child, right child and parent, or TD_NO_NODE */
    uint32_t *size;          /* of each node's subtree */
};

/* Building by hand: n unlinked nodes (or NULL), then links and labels, then td_tree_measure. */
td_tree *td_tree_new(uint32_t n);
void td_tree_attach(td_tree *tree, uint32_t parent, int side, uint32_t child);
void td_tree_link(td_tree *tree, uint32_t root, const td_shape *shape, bool heap);
void td_tree_measure(td_tree *tree);

/* Builds the tree of checked items whose labels are all kept. */
td_status td_tree_build(const td_items *items, td_tree **tree, td_error *error);

/* The node with that label, or TD_NO_NODE. O(n). */
uint32_t td_tree_find(const td_tree *tree, int32_t label);

/* The size of the region that lies that way from a node. */
uint32_t td_tree_region(const td_tree *tree, uint32_t node, int way);

/* The deepest node whose subtree holds more than half of the tree. No region around it does. */
uint32_t td_tree_centroid(const td_tree *tree);

/* Both store all n nodes in `nodes`. Sorting needs room for n more in `spare`. */
void td_tree_sort_by_label(const td_tree *tree, uint32_t *nodes, uint32_t *spare);
void td_tree_sort_by_level(const td_tree *tree, uint32_t *nodes);

/* Writes a level-order shape and its labels as LeetCode does. */
void td_put_list(td_out *out, const td_shape *shape, const int32_t *labels);

/* The refusals that every way of giving a tree shares. */
static inline td_status td_fail_empty(td_error *error, td_place place)
{
    return TD_REFUSE(error, TD_ERROR_EMPTY, place, "the tree is empty; the game needs at least one node");
}

static inline td_status td_fail_too_many(td_error *error, td_place place)
{
    return TD_REFUSE(error, TD_ERROR_LIMIT, place, "the tree passes the limit of 1,000,000,000 nodes");
}

static inline td_status td_fail_negative(td_error *error, td_place place, int32_t label)
{
    return TD_REFUSE(error, TD_ERROR_ITEM, place, "label {label} is negative; labels start at 0", TD_DIGITS(label));
}

static inline td_status td_fail_absent(td_error *error, td_place place, int32_t x)
{
    return TD_REFUSE(error, TD_ERROR_X, place, "x is {x}, but that label is not in the tree", TD_DIGITS(x));
}

#endif
