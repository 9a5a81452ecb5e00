/* Shrinking a failing case: take nodes away, large pieces first, for as long as the case still fails.
 *
 * Most faults show only with x at or next to the centroid, and taking nodes away moves that. So each
 * smaller tree is tried with those x as well as the old one.
 */
#include "base/memory.h"
#include "tree/tree.h"

typedef struct shrinker {
    td_case *failing;
    bool (*fails)(void *context, const td_case *candidate);
    void *context;
    bool out_of_memory;
    uint32_t x;
    uint32_t *ranking;  /* the nodes in the order in which they get labels */
    uint32_t *kept;     /* 1 for the nodes that the next candidate keeps */
    uint32_t *renumber; /* each kept node's number in that candidate */
} shrinker;

/* Each kept node hangs from its nearest kept ancestor. Returns false if two would share a place. */
static bool link_kept(const shrinker *state, td_tree *smaller)
{
    const td_tree *tree = state->failing->tree;
    for (uint32_t node = 0, count = 0; node < tree->n; node++) {
        if (!state->kept[node])
            continue;
        state->renumber[node] = count++;
        if (count == 1)
            continue;
        uint32_t below = node, above = tree->next[TD_UP][node];
        while (above != TD_NO_NODE && !state->kept[above]) {
            below = above;
            above = tree->next[TD_UP][above];
        }
        if (above == TD_NO_NODE)
            return false;
        int side = tree->next[TD_LEFT][above] == below ? TD_LEFT : TD_RIGHT;
        if (smaller->next[side][state->renumber[above]] != TD_NO_NODE)
            return false;
        td_tree_attach(smaller, state->renumber[above], side, count - 1);
    }
    td_tree_measure(smaller);
    int32_t label = 0;
    for (uint32_t i = 0; i < tree->n; i++)
        if (state->kept[state->ranking[i]])
            smaller->label[state->renumber[state->ranking[i]]] = ++label;
    return true;
}

static bool try_each_x(shrinker *state, td_tree *smaller)
{
    uint32_t centroid = td_tree_centroid(smaller);
    uint32_t choices[] = {state->kept[state->x] ? state->renumber[state->x] : TD_NO_NODE, centroid,
                          smaller->next[TD_LEFT][centroid], smaller->next[TD_RIGHT][centroid],
                          smaller->next[TD_UP][centroid]};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        if (choices[i] == TD_NO_NODE || (i > 0 && choices[i] == choices[0]))
            continue;
        td_case candidate = {smaller, smaller->label[choices[i]], false};
        if (state->fails(state->context, &candidate)) {
            td_tree_free(state->failing->tree);
            *state->failing = candidate;
            state->x = choices[i];
            return true;
        }
    }
    return false;
}

/* Tries the kept nodes, less one leaf if n's parity needs that. Returns true to stop the search. */
static bool try_kept(shrinker *state)
{
    uint32_t n = state->failing->tree->n, count = 0, last = 0;
    for (uint32_t node = 0; node < n; node++) {
        count += state->kept[node];
        last = state->kept[node] ? node : last;
    }
    if (count % 2 != n % 2 && count > 0) {
        state->kept[last] = 0;
        count--;
    }
    if (count == 0)
        return false;
    td_tree *smaller = td_tree_new(count);
    state->out_of_memory = !smaller;
    if (!smaller || (link_kept(state, smaller) && try_each_x(state, smaller)))
        return true;
    td_tree_free(smaller);
    return false;
}

static bool try_without(shrinker *state, uint32_t one, uint32_t other)
{
    for (uint32_t node = 0; node < state->failing->tree->n; node++)
        state->kept[node] = node != one && node != other;
    return try_kept(state);
}

/* Keeps one subtree alone, or all but one subtree. */
static bool try_subtrees(shrinker *state)
{
    const td_tree *tree = state->failing->tree;
    for (uint32_t wanted = 1; wanted < tree->n; wanted++) {
        for (uint32_t top = 1; top < tree->n; top++) {
            bool inside = tree->size[top] == wanted;
            if (!inside && tree->n - tree->size[top] != wanted)
                continue;
            for (uint32_t node = 0; node < tree->n; node++)
                state->kept[node] = node == top ? inside : node ? state->kept[tree->next[TD_UP][node]] : !inside;
            if (try_kept(state))
                return true;
        }
    }
    return false;
}

/* Takes out any two nodes, the farthest apart first, since those tend to keep the balance around x. */
static bool try_pairs(shrinker *state)
{
    uint32_t n = state->failing->tree->n;
    for (uint32_t apart = n - 1; apart > 0; apart--)
        for (uint32_t first = 0; first + apart < n; first++)
            if (try_without(state, first, first + apart))
                return true;
    return false;
}

td_status td_shrink(td_case *failing, bool (*fails)(void *context, const td_case *candidate), void *context,
                    td_error *error)
{
    size_t n = failing->tree->n;
    uint32_t x = td_tree_find(failing->tree, failing->x);
    if (x == TD_NO_NODE)
        return td_fail_absent(error, TD_NOWHERE, failing->x);
    uint32_t *arrays = td_array(n, 3 * sizeof *arrays);
    if (!arrays)
        return td_fail_memory(error);
    shrinker state = {failing, fails, context, false, x, arrays, arrays + n, arrays + 2 * n};
    /* Labels keep their order while the tree shrinks, in case the fault depends on it. */
    do
        td_tree_sort_by_label(failing->tree, state.ranking, state.kept);
    while ((try_subtrees(&state) || try_pairs(&state)) && !state.out_of_memory);
    /* Level order is the easiest to read. */
    if (!state.out_of_memory) {
        td_tree_sort_by_level(failing->tree, state.ranking);
        try_without(&state, TD_NO_NODE, TD_NO_NODE);
    }
    free(arrays);
    return state.out_of_memory ? td_fail_memory(error) : TD_OK;
}
