/* Reading the caller's struct TreeNode, which the library leaves the caller to define. */
#ifndef TD_TREE_NODE_H
#define TD_TREE_NODE_H

#include "base/error.h"

#include <string.h>

typedef struct td_user_node {
    int val;
    const struct TreeNode *child[2];
} td_user_node;

/* A copy, not a cast: the two types have the same layout but may not alias. */
static inline td_user_node td_node_at(const struct TreeNode *pointer)
{
    td_user_node node;
    memcpy(&node, pointer, sizeof node);
    return node;
}

static inline td_status td_fail_loop(td_error *error, int label)
{
    return TD_FAIL(error, TD_ERROR_LOOP, TD_NOWHERE, "the pointers loop or join: node %d is reached twice", label);
}

#endif
