#include "search/plan.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NODES = 100 }; /* the judge allows no more */

static trial *append(plan *cases, trial added)
{
    cases->trials = make_room(cases->trials, cases->count, sizeof added);
    cases->trials[cases->count] = added;
    return &cases->trials[cases->count++];
}

trial *add_case(plan *cases, const td_case *what)
{
    td_verdict verdict;
    must(td_solve(what->tree, what->x, &verdict, NULL));
    size_t start = cases->lines.size;
    text_add_case(&cases->lines, what);
    size_t size = cases->lines.size - start;
    uint32_t largest = larger(larger(verdict.regions.left, verdict.regions.right), verdict.regions.parent);
    return append(cases, (trial){NULL, size, verdict.n, verdict.x, largest, .expected = verdict.outcome == TD_WIN});
}

void add_trial(plan *cases, const trial *copied)
{
    text_add(&cases->lines, copied->lines, copied->size);
    append(cases, *copied);
}

static int by_size(const void *left, const void *right)
{
    const trial *a = left, *b = right;
    return a->n != b->n ? (a->n > b->n) - (a->n < b->n) : (a->lines > b->lines) - (a->lines < b->lines);
}

/* The lines move while they grow, so the trials point at them only afterwards. */
void close_plan(plan *cases, bool smallest_first)
{
    for (size_t i = 0, start = 0; i < cases->count; start += cases->trials[i++].size)
        cases->trials[i].lines = cases->lines.bytes + start;
    if (smallest_first && cases->count > 1)
        qsort(cases->trials, cases->count, sizeof *cases->trials, by_size);
}

static bool take_case(void *cases, td_case made, const char *name)
{
    (void)name;
    add_case(cases, &made);
    td_tree_free(made.tree);
    return true;
}

td_case_sink sink_of_plan(plan *cases)
{
    return (td_case_sink){take_case, cases};
}

/* Takes a chain that is numbered in order, with x on each node near its middle. */
static bool take_chain(void *cases, td_case chain, const char *name)
{
    (void)name;
    int32_t half = (int32_t)td_tree_size(chain.tree) / 2, reach = half < 16 ? half : 1;
    for (chain.x = half + 1 - reach; chain.x <= half + 1 + reach; chain.x++)
        add_case(cases, &chain);
    td_tree_free(chain.tree);
    return true;
}

static void add_random_cases(plan *cases, uint32_t n, uint64_t seed, bool few)
{
    static const td_gen_shape shapes[] = {TD_SHAPE_RANDOM, TD_SHAPE_COMPLETE, TD_SHAPE_PATH, TD_SHAPE_COMB};
    td_case_sink sink = sink_of_plan(cases);
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        td_gen_options options = {
            .shape = shapes[i], .answer = TD_ANSWER_CLOSE, .seed = seed * 1000 + 8 * (uint64_t)n + i};
        must(td_make(n, few ? 2 : n < 22 ? 60 : 16, &options, sink, NULL));
        options.answer = TD_ANSWER_ANY;
        options.seed += 4;
        must(td_make(n, few ? 0 : n < 22 ? 20 : 4, &options, sink, NULL));
    }
    /* Random paths are hardly ever straight. */
    td_gen_options chain = {.shape = TD_SHAPE_LEFT, .answer = TD_ANSWER_CLOSE, .ordered = true, .seed = seed + n};
    sink.take = few ? take_case : take_chain;
    must(td_make(n, 1, &chain, sink, NULL));
    chain.shape = TD_SHAPE_RIGHT;
    must(td_make(n, 1, &chain, sink, NULL));
}

void make_plan(plan *cases, uint64_t seed, bool few)
{
    td_case_sink sink = sink_of_plan(cases);
    cases->exhaustive = few ? 5 : 9;
    /* Ordered labels come first, as the easier to read. Shuffled ones catch code that relies on order. */
    for (uint32_t n = 1; n <= cases->exhaustive; n += 2) {
        if (n < 9)
            must(td_make_all(n, &(td_gen_options){.ordered = true}, sink, NULL));
        if (n == 3 || (n > 3 && !few))
            must(td_make_all(n, &(td_gen_options){.seed = seed}, sink, NULL));
    }
    for (uint32_t n = cases->exhaustive + 2; n <= MOST_NODES; n += few && n >= 15 ? 14 : 2)
        add_random_cases(cases, n, seed, few);
    must(td_make_suite(seed, MOST_NODES, sink, NULL));
    close_plan(cases, true);
}

void make_suite_plan(plan *cases, uint64_t seed)
{
    must(td_make_suite(seed, MOST_NODES, sink_of_plan(cases), NULL));
    close_plan(cases, true);
}

void make_single_plan(plan *cases, const td_case *only)
{
    *cases = (plan){0};
    add_case(cases, only);
    close_plan(cases, true);
}

void free_plan(plan *cases)
{
    text_free(&cases->lines);
    free(cases->trials);
    *cases = (plan){0};
}

bool is_same_case(const trial *a, const trial *b)
{
    return a->size == b->size && memcmp(a->lines, b->lines, a->size) == 0;
}

int list_size(const trial *which)
{
    return (int)strcspn(which->lines, "\n");
}

td_tree *tree_of_trial(const trial *which)
{
    td_tree *tree = NULL;
    must(td_tree_from_text(which->lines, which->size, TD_LAYOUT_LEVEL, &tree, NULL));
    return tree;
}
