#include "test/plan.h"

#include "io/files.h"
#include "io/input.h"

#include <stdlib.h>

static void append(plan *cases, trial added)
{
    if ((cases->count & (cases->count + 1)) == 0) /* room doubles whenever it is full */
        cases->trials = need(realloc(cases->trials, (2 * cases->count + 1) * sizeof *cases->trials));
    cases->trials[cases->count++] = added;
}

static void add_case(plan *cases, const td_case *what)
{
    td_verdict verdict;
    must(td_solve(what->tree, what->x, &verdict, NULL));
    size_t start = cases->lines.size;
    text_add_case(&cases->lines, what);
    append(cases, (trial){NULL, cases->lines.size - start, verdict.n, verdict.x, verdict.outcome == TD_WIN});
}

static int by_size(const void *left, const void *right)
{
    const trial *a = left, *b = right;
    return a->n != b->n ? (a->n > b->n) - (a->n < b->n) : (a->lines > b->lines) - (a->lines < b->lines);
}

/* The lines move while they grow, so the trials point at them only afterwards. */
static void point_at_lines(plan *cases)
{
    for (size_t i = 0, start = 0; i < cases->count; start += cases->trials[i++].size)
        cases->trials[i].lines = cases->lines.bytes + start;
}

static void finish(plan *cases)
{
    point_at_lines(cases);
    if (cases->count > 1)
        qsort(cases->trials, cases->count, sizeof *cases->trials, by_size);
}

static bool take_case(void *cases, td_case made, const char *name)
{
    (void)name;
    add_case(cases, &made);
    td_tree_free(made.tree);
    return true;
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
    td_case_sink sink = {take_case, cases};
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
    td_case_sink sink = {take_case, cases};
    cases->exhaustive = few ? 5 : 9;
    /* Ordered labels come first, as the easier to read. Shuffled ones catch code that relies on order. */
    for (uint32_t n = 1; n <= cases->exhaustive; n += 2) {
        if (n < 9)
            must(td_make_all(n, &(td_gen_options){.ordered = true}, sink, NULL));
        if (n == 3 || (n > 3 && !few))
            must(td_make_all(n, &(td_gen_options){.seed = seed}, sink, NULL));
    }
    for (uint32_t n = cases->exhaustive + 2; n <= JUDGE_MAX_N; n += few && n >= 15 ? 14 : 2)
        add_random_cases(cases, n, seed, few);
    must(td_make_suite(seed, JUDGE_MAX_N, sink, NULL));
    finish(cases);
}

static int add_users_case(const td_case *what, const arguments *args, void *cases)
{
    (void)args;
    add_case(cases, what);
    return 0;
}

static int add_users_cases(input *from, const arguments *args, void *cases)
{
    return each_case(from, args, add_users_case, cases);
}

int read_plan(plan *cases, const arguments *args)
{
    const char *path = args->option[OPT_CASES].text;
    path_list files = {0};
    int result = is_folder(path) ? list_case_files(path, &files) : with_file(path, args, add_users_cases, cases);
    for (size_t i = 0; i < files.count && result == 0; i++)
        result = with_file(files.paths[i], args, add_users_cases, cases);
    path_list_free(&files);
    finish(cases);
    return result;
}

void make_single_plan(plan *cases, const td_case *only)
{
    *cases = (plan){0};
    add_case(cases, only);
    finish(cases);
}

void add_trial(plan *cases, const trial *copied)
{
    text_add(&cases->lines, copied->lines, copied->size);
    append(cases, *copied);
    point_at_lines(cases);
}

void free_plan(plan *cases)
{
    text_free(&cases->lines);
    free(cases->trials);
    *cases = (plan){0};
}
