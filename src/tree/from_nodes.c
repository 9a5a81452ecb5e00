#include "base/memory.h"
#include "tree/node.h"
#include "tree/tree.h"

typedef struct copy {
    td_items items;
    const struct TreeNode **queue; /* by rank */
    size_t capacity;
} copy;

/* Adds the next slot in level order. A loop shows itself as a repeated label, so the copy ends. */
static td_status add_slot(copy *into, const struct TreeNode *pointer, td_error *error)
{
    td_items *items = &into->items;
    td_batch batch = {items->shape.slots, items->shape.nodes, 0};
    const struct TreeNode **queue = td_grow(into->queue, &into->capacity, batch.rank + 1, sizeof(void *));
    if (queue)
        into->queue = queue;
    if (!queue || !td_items_reserve(items, 1))
        return td_fail_memory(error);
    int label = pointer ? td_node_at(pointer).val : TD_NONE;
    if (pointer && label < 0)
        return td_fail_negative(error, TD_NOWHERE, label);
    queue[batch.rank] = pointer;
    td_items_push(items, &batch, label);
    if (items->shape.nodes > TD_MAX_NODES)
        return td_fail_too_many(error, TD_NOWHERE);

    uint64_t slot = 0;
    td_status status = td_items_check(items, &batch, &slot, error);
    for (uint32_t rank = 0; status == TD_ERROR_REPEAT && rank < batch.rank; rank++)
        if (queue[rank] == pointer)
            return td_fail_loop(error, label);
    return status;
}

td_status td_tree_from_nodes(const struct TreeNode *root, td_tree **tree, td_error *error)
{
    *tree = NULL;
    if (!root)
        return td_fail_empty(error, TD_NOWHERE);
    copy into = {0};
    td_status status = add_slot(&into, root, error);
    for (uint64_t slot = 0; status == TD_OK && slot / 2 < into.items.shape.nodes; slot++)
        status = add_slot(&into, td_node_at(into.queue[slot / 2]).child[slot % 2], error);
    if (status == TD_OK)
        status = td_tree_build(&into.items, tree, error);
    td_items_free(&into.items);
    free(into.queue);
    return status;
}
