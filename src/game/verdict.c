#include "game/verdict.h"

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
