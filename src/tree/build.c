/* Building a tree from each layout. */
#include "base/memory.h"
#include "tree/tree.h"

#include <string.h>

td_tree *td_tree_new(uint32_t count)
{
    size_t n = count;
    td_tree *tree = malloc(sizeof *tree);
    uint32_t *arrays = td_array(n, (2 + TD_WAYS) * sizeof *arrays);
    if (!tree || !arrays) {
        free(tree);
        free(arrays);
        return NULL;
    }
    *tree = (td_tree){.n = count,
                      .size = arrays,
                      .label = (int32_t *)(arrays + n),
                      .next = {arrays + 2 * n, arrays + 3 * n, arrays + 4 * n}};
    memset(tree->next[0], 0xFF, TD_WAYS * n * sizeof *arrays);
    return tree;
}

void td_tree_free(td_tree *tree)
{
    if (tree)
        free(tree->size);
    free(tree);
}

void td_tree_attach(td_tree *tree, uint32_t parent, int side, uint32_t child)
{
    tree->next[side][parent] = child;
    tree->next[TD_UP][child] = parent;
}

/* Level and heap order both list parents level by level. They differ in whether a hole has child slots. */
void td_tree_link(td_tree *tree, uint32_t root, const td_shape *shape, bool heap)
{
    uint32_t parent = root, child = root + 1;
    for (uint64_t family = 0; child < root + shape->nodes; family++) {
        for (int side = TD_LEFT; side <= TD_RIGHT; side++)
            if (td_shape_has(shape, 2 * family + 1 + (unsigned)side))
                td_tree_attach(tree, parent, side, child++);
        parent += !heap || td_shape_has(shape, family);
    }
}

static void link_in_preorder(td_tree *tree, const td_shape *shape)
{
    uint32_t parent = 0, child = 1;
    int side = TD_LEFT;
    for (uint64_t slot = 1; child < tree->n; slot++) {
        if (td_shape_has(shape, slot)) {
            td_tree_attach(tree, parent, side, child);
            parent = child++;
            side = TD_LEFT;
            continue;
        }
        /* A hole on the right ends a subtree: climb to the nearest node whose left side that completes. */
        while (side == TD_RIGHT) {
            uint32_t finished = parent;
            parent = tree->next[TD_UP][finished];
            side = tree->next[TD_LEFT][parent] == finished ? TD_LEFT : TD_RIGHT;
        }
        side = TD_RIGHT;
    }
}

void td_tree_measure(td_tree *tree)
{
    for (uint32_t node = tree->n; node-- > 0;)
        tree->size[node] = td_tree_region(tree, node, TD_LEFT) + td_tree_region(tree, node, TD_RIGHT) + 1;
}

td_status td_tree_build(const td_items *items, td_tree **result, td_error *error)
{
    td_tree *tree = td_tree_new(items->shape.nodes);
    if (!tree)
        return td_fail_memory(error);
    memcpy(tree->label, items->labels, tree->n * sizeof *tree->label);
    if (items->layout == TD_LAYOUT_PREORDER)
        link_in_preorder(tree, &items->shape);
    else
        td_tree_link(tree, 0, &items->shape, items->layout == TD_LAYOUT_HEAP);
    td_tree_measure(tree);
    *result = tree;
    return TD_OK;
}
