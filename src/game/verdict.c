/* The verdict at a node of a tree, and straight from pointers. */
#include "game/verdict.h"

#include "base/memory.h"
#include "tree/node.h"

td_verdict td_verdict_at(const td_tree *tree, uint32_t node)
{
    uint32_t size[TD_WAYS];
    int32_t neighbour[TD_WAYS];
    for (int way = 0; way < TD_WAYS; way++) {
        size[way] = td_tree_region(tree, node, way);
        neighbour[way] = size[way] ? tree->label[tree->next[way][node]] : TD_NONE;
    }
    return td_make_verdict(tree->label[node], size, neighbour);
}

td_status td_solve(const td_tree *tree, int32_t x, td_verdict *verdict, td_error *error)
{
    uint32_t node = td_tree_find(tree, x);
    if (node == TD_NO_NODE)
        return td_fail_absent(error, TD_NOWHERE, x);
    *verdict = td_verdict_at(tree, node);
    return TD_OK;
}

/* Pointers get one walk in preorder, which counts each node towards its region. This is a node that waits its turn. */
typedef struct visit {
    const struct TreeNode *node;
    const struct TreeNode *landmark; /* its ancestor at the last depth that was a power of two */
    uint32_t depth;
    int32_t parent;
    int region;
} visit;

typedef struct walk {
    int32_t x;
    bool found;
    uint32_t size[TD_WAYS];
    int32_t neighbour[TD_WAYS];
    visit *stack;
    size_t waiting, capacity;
} walk;

static td_status take_node(walk *state, visit here, td_error *error)
{
    td_user_node node = td_node_at(here.node);
    if (node.val < 0)
        return td_fail_negative(error, TD_NOWHERE, node.val);
    /* A walk that loops repeats itself, so it comes back to a landmark once those are far enough apart. */
    if (here.node == here.landmark)
        return td_fail_loop(error, node.val);
    bool is_x = node.val == state->x;
    if (is_x && state->found)
        return TD_FAIL(error, TD_ERROR_REPEAT, TD_NOWHERE, "x is %d, and that label is repeated", node.val);

    visit *stack = td_grow(state->stack, &state->capacity, state->waiting + 2, sizeof *stack);
    if (!stack)
        return td_fail_memory(error);
    state->stack = stack;
    state->found |= is_x;
    state->size[here.region] += !is_x;
    if (is_x)
        state->neighbour[TD_UP] = here.parent;
    const struct TreeNode *landmark = (here.depth & (here.depth - 1)) == 0 ? here.node : here.landmark;
    for (int side = TD_RIGHT; side >= TD_LEFT; side--) {
        if (!node.child[side])
            continue;
        if (is_x)
            state->neighbour[side] = td_node_at(node.child[side]).val;
        stack[state->waiting++] =
            (visit){node.child[side], landmark, here.depth + 1, node.val, is_x ? side : here.region};
    }
    return TD_OK;
}

td_status td_solve_nodes(const struct TreeNode *root, int n, int x, td_verdict *verdict, td_error *error)
{
    if (!root)
        return td_fail_empty(error, TD_NOWHERE);
    if (n > TD_MAX_NODES)
        return td_fail_too_many(error, TD_NOWHERE);
    walk state = {.x = x, .neighbour = {TD_NONE, TD_NONE, TD_NONE}};
    td_status status = take_node(&state, (visit){root, NULL, 0, TD_NONE, TD_UP}, error);
    int count = 1;
    for (; status == TD_OK && state.waiting && count <= n; count++)
        status = take_node(&state, state.stack[--state.waiting], error);
    free(state.stack);

    if (status != TD_OK)
        return status;
    if (state.waiting)
        return TD_FAIL(error, TD_ERROR_N, TD_NOWHERE, "n is %d, but the tree has more nodes, or its pointers loop", n);
    if (count != n)
        return TD_FAIL(error, TD_ERROR_N, TD_NOWHERE, "n is %d, but the tree has %d node%s", n, count,
                       count == 1 ? "" : "s");
    if (!state.found)
        return td_fail_absent(error, TD_NOWHERE, x);
    *verdict = td_make_verdict(x, state.size, state.neighbour);
    return TD_OK;
}
