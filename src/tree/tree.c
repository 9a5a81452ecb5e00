/* Questions about a tree. */
#include "tree/tree.h"

uint32_t td_tree_size(const td_tree *tree)
{
    return tree->n;
}

static int32_t index_of(uint32_t node)
{
    return node == TD_NO_NODE ? TD_NONE : (int32_t)node;
}

td_node td_tree_node(const td_tree *tree, int32_t index)
{
    if (index < 0 || (uint32_t)index >= tree->n)
        return (td_node){TD_NONE, TD_NONE, TD_NONE, TD_NONE, 0};
    return (td_node){tree->label[index], index_of(tree->next[TD_LEFT][index]), index_of(tree->next[TD_RIGHT][index]),
                     index_of(tree->next[TD_UP][index]), tree->size[index]};
}

uint32_t td_tree_find(const td_tree *tree, int32_t label)
{
    for (uint32_t node = 0; node < tree->n; node++)
        if (tree->label[node] == label)
            return node;
    return TD_NO_NODE;
}

uint32_t td_tree_region(const td_tree *tree, uint32_t node, int way)
{
    if (way == TD_UP)
        return tree->n - tree->size[node];
    uint32_t child = tree->next[way][node];
    return child == TD_NO_NODE ? 0 : tree->size[child];
}

uint32_t td_tree_centroid(const td_tree *tree)
{
    uint32_t node = tree->n - 1;
    while (tree->size[node] <= tree->n / 2)
        node--;
    return node;
}

/* A radix sort, which is linear however the labels are spread. Its four passes end in `nodes`. */
void td_tree_sort_by_label(const td_tree *tree, uint32_t *nodes, uint32_t *spare)
{
    uint32_t placed = 0; /* the labels 1..n need no sorting */
    for (; placed < tree->n && (uint32_t)tree->label[placed] - 1 < tree->n; placed++)
        nodes[tree->label[placed] - 1] = placed;
    if (placed == tree->n)
        return;
    for (uint32_t node = 0; node < tree->n; node++)
        nodes[node] = node;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t start[257] = {0};
        for (uint32_t node = 0; node < tree->n; node++)
            start[(tree->label[node] >> shift & 0xFF) + 1]++;
        for (int digit = 1; digit < 256; digit++)
            start[digit] += start[digit - 1];
        for (uint32_t i = 0; i < tree->n; i++)
            spare[start[tree->label[nodes[i]] >> shift & 0xFF]++] = nodes[i];
        uint32_t *sorted = spare;
        spare = nodes;
        nodes = sorted;
    }
}

void td_tree_sort_by_level(const td_tree *tree, uint32_t *nodes)
{
    nodes[0] = 0;
    for (uint32_t done = 0, found = 1; done < found; done++)
        for (int side = TD_LEFT; side <= TD_RIGHT; side++)
            if (tree->next[side][nodes[done]] != TD_NO_NODE)
                nodes[found++] = tree->next[side][nodes[done]];
}
