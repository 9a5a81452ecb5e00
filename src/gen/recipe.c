#include "gen/recipe.h"

#include <assert.h>
#include <stdlib.h>

/* The fewest nodes that a level so wide needs, so many levels above it. */
static uint32_t width_above(uint32_t width, unsigned levels)
{
    return ((width - 1) >> levels) + 1;
}

static uint32_t nodes_for_width(uint32_t width)
{
    uint32_t nodes = 1;
    for (; width > 1; width = width_above(width, 1))
        nodes += width;
    return nodes;
}

/* Each level is just wide enough for the next. What is left over hangs below the widest. */
static void make_wide(td_shape *shape, uint32_t n)
{
    uint32_t width = n / 2 + 1;
    while (nodes_for_width(width) > n)
        width--;
    unsigned levels = 0;
    while (width_above(width, levels) > 1)
        levels++;
    td_shape_push(shape, true);
    for (; levels > 0; levels--)
        for (uint32_t slot = 0; slot < 2 * width_above(width, levels); slot++)
            td_shape_push(shape, slot < width_above(width, levels - 1));
    while (shape->nodes < n)
        td_shape_push(shape, true);
}

/* Slots come in pairs, and the spine's children take turns with a leaf's two holes. */
static void make_spine(td_shape *shape, uint32_t n, bool left)
{
    td_shape_push(shape, true);
    for (uint32_t level = 0; shape->nodes < n; level++) {
        bool last = shape->nodes + 1 == n;
        if (level > 0 && !left)
            td_shape_append(shape, 0, 2, 0);
        td_shape_push(shape, left || !last);
        td_shape_push(shape, !left || !last);
        if (level > 0 && left)
            td_shape_append(shape, 0, 2, 0);
    }
}

static bool make_region(td_shape *shape, const td_recipe *recipe, uint32_t n, td_random *random)
{
    if (!recipe->leafy)
        return td_make_shape(shape, recipe->shape, n, random);
    td_shape_clear(shape);
    if (!td_shape_reserve(shape, 2 * (uint64_t)n + 1))
        return false;
    if (recipe->shape == TD_SHAPE_COMPLETE)
        make_wide(shape, n);
    else
        make_spine(shape, n, recipe->shape == TD_SHAPE_LEFT);
    return true;
}

/* Nodes go in the order parent side, x, left, right. x hangs from the parent side's last node, a leaf. */
static bool grow_regions(td_tree *tree, const td_recipe *recipe, td_random *random)
{
    uint32_t x = recipe->size[TD_UP];
    const uint32_t root[TD_WAYS] = {[TD_LEFT] = x + 1, [TD_RIGHT] = x + 1 + recipe->size[TD_LEFT], [TD_UP] = 0};
    td_shape shape = {0};
    bool grown = true;
    for (int way = 0; way < TD_WAYS && grown; way++) {
        if (recipe->size[way] == 0)
            continue;
        grown = make_region(&shape, recipe, recipe->size[way], random);
        assert(!grown || shape.nodes == recipe->size[way]);
        if (grown)
            td_tree_link(tree, root[way], &shape, false);
        if (way == TD_UP)
            td_tree_attach(tree, x - 1, td_next_side(recipe->shape, random), x);
        else
            td_tree_attach(tree, x, way, root[way]);
    }
    free(shape.words);
    return grown;
}

static void number_tree(td_tree *tree, uint32_t x, td_numbering numbering, td_random *random)
{
    if (numbering == TD_IN_LEVEL_ORDER) {
        uint32_t *by_level = tree->size; /* free until the tree is measured */
        td_tree_sort_by_level(tree, by_level);
        for (uint32_t rank = 0; rank < tree->n; rank++)
            tree->label[by_level[rank]] = (int32_t)rank + 1;
        return;
    }
    td_number_nodes(tree->label, tree->n, random);
    int32_t wanted = numbering == TD_X_IS_1 ? 1 : numbering == TD_X_IS_N ? (int32_t)tree->n : tree->label[x];
    tree->label[td_tree_find(tree, wanted)] = tree->label[x];
    tree->label[x] = wanted;
}

td_case td_follow_recipe(const td_recipe *recipe, td_random *random)
{
    uint32_t x = recipe->size[TD_UP];
    td_tree *tree = td_tree_new(recipe->size[TD_LEFT] + recipe->size[TD_RIGHT] + recipe->size[TD_UP] + 1);
    if (!tree || !grow_regions(tree, recipe, random)) {
        td_tree_free(tree);
        return (td_case){0};
    }
    number_tree(tree, x, recipe->numbering, random);
    td_tree_measure(tree);
    return (td_case){tree, tree->label[x], false};
}
