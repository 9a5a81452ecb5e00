/* A small suite of strong cases.
 *
 * A wrong solution is nearly always wrong about one region, or about where half lies. So most cases give
 * one region just under half of the nodes (false) or just over (true).
 *
 * All cases draw on one stream of random numbers. A new case goes last, so that a seed keeps its files.
 */
#include "gen/recipe.h"

#include <stdio.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { JUDGE_N = 99, HOLE = TD_NONE };

/* The official examples, then a smallest case for each mistake that has been seen in public. */
static const struct {
    const char *name;
    int32_t x;
    int32_t items[13]; /* up to the first 0 */
} written[] = {
    {"sample/1", 3, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
    {"sample/2", 1, {1, 2, 3}},
    {"secret/one-node", 1, {1}},
    {"secret/x-is-a-leaf", 2, {1, 2, 3}},
    {"secret/only-left-children", 1, {1, 2, HOLE, 3}},
    {"secret/only-right-children", 1, {1, HOLE, 2, HOLE, 3}},
    {"secret/not-heap-order", 2, {1, HOLE, 2, 3}},
    {"secret/x-is-the-root", 1, {1, 2, 3, 4, 5}},
    {"secret/blue-gets-one-region", 2, {1, 2, 3, 4, 5}},
    {"secret/majority-below-x", 3, {6, 3, HOLE, 7, 4, HOLE, HOLE, HOLE, 2, HOLE, 1, HOLE, 5}},
};

static const struct {
    const char *name;
    td_gen_shape shape;
    uint32_t n;
} near_half[] = {{"small", TD_SHAPE_RANDOM, 5},
                 {"medium", TD_SHAPE_RANDOM, 15},
                 {"complete", TD_SHAPE_COMPLETE, 97},
                 {"large", TD_SHAPE_RANDOM, 99},
                 {"deep", TD_SHAPE_PATH, 99}};

static const td_recipe extremes[] = {
    {"two-deep-halves", TD_SHAPE_PATH, {49, 49, 0}, false, TD_SHUFFLED},
    {"middle-of-path-left", TD_SHAPE_PATH, {49, 0, 49}, false, TD_SHUFFLED},
    {"middle-of-path-right", TD_SHAPE_PATH, {0, 49, 49}, false, TD_SHUFFLED},
    {"three-equal-regions", TD_SHAPE_RANDOM, {32, 32, 32}, false, TD_SHUFFLED},
    {"three-deep-regions", TD_SHAPE_PATH, {33, 33, 32}, false, TD_SHUFFLED},
    {"perfect-tree", TD_SHAPE_COMPLETE, {31, 31, 0}, false, TD_SHUFFLED},
    {"top-of-path", TD_SHAPE_PATH, {0, 98, 0}, false, TD_SHUFFLED},
    {"end-of-path", TD_SHAPE_PATH, {0, 0, 98}, false, TD_SHUFFLED},
    /* Chains fill the stack of an inorder walk and overflow heap indexes. Spines fill that of a preorder walk, and
     * wide levels fill a queue. Labels 1 and n stand where level order would never put them. */
    {"middle-of-left-chain", TD_SHAPE_LEFT, {49, 0, 49}, false, TD_SHUFFLED},
    {"middle-of-right-chain", TD_SHAPE_RIGHT, {0, 49, 49}, false, TD_SHUFFLED},
    {"left-chain-x-is-n", TD_SHAPE_LEFT, {50, 0, 48}, false, TD_X_IS_N},
    {"right-chain-x-is-1", TD_SHAPE_RIGHT, {0, 48, 50}, false, TD_X_IS_1},
    {"top-of-left-chain", TD_SHAPE_LEFT, {98, 0, 0}, false, TD_IN_LEVEL_ORDER},
    {"top-of-right-chain", TD_SHAPE_RIGHT, {0, 98, 0}, false, TD_X_IS_N},
    {"left-spine-x-is-1", TD_SHAPE_LEFT, {49, 1, 48}, true, TD_X_IS_1},
    {"right-spine-x-is-n", TD_SHAPE_RIGHT, {1, 49, 48}, true, TD_X_IS_N},
    {"two-wide-halves", TD_SHAPE_COMPLETE, {49, 49, 0}, true, TD_X_IS_N},
    /* What a full queue fails to count goes to the parent side, which must not then win in its place. */
    {"wide-right-of-x", TD_SHAPE_COMPLETE, {17, 81, 0}, true, TD_SHUFFLED},
    {"wide-below-x", TD_SHAPE_COMPLETE, {98, 0, 0}, true, TD_SHUFFLED},
    {"wide-above-x", TD_SHAPE_COMPLETE, {0, 0, 98}, true, TD_SHUFFLED},
};

/* These are stretched beyond the judge's limit: the first to each power of ten, and both to the new limit. */
static const td_recipe on_the_way[] = {
    {"random-under-half", TD_SHAPE_RANDOM, {48, 1, 49}, false, TD_SHUFFLED},
    {"path-over-half", TD_SHAPE_PATH, {0, 50, 48}, false, TD_SHUFFLED},
};
static const td_recipe at_the_limit[] = {
    {"random-over-half", TD_SHAPE_RANDOM, {50, 48, 0}, false, TD_SHUFFLED},
    {"two-wide-halves", TD_SHAPE_COMPLETE, {49, 49, 0}, true, TD_SHUFFLED},
    {"middle-of-left-chain", TD_SHAPE_LEFT, {49, 0, 49}, false, TD_X_IS_N},
    {"middle-of-right-chain", TD_SHAPE_RIGHT, {0, 49, 49}, false, TD_IN_LEVEL_ORDER},
    {"left-spine", TD_SHAPE_LEFT, {49, 1, 48}, true, TD_X_IS_1},
    {"right-spine", TD_SHAPE_RIGHT, {0, 48, 50}, true, TD_SHUFFLED},
    {"top-of-left-chain", TD_SHAPE_LEFT, {98, 0, 0}, false, TD_SHUFFLED},
    {"end-of-path", TD_SHAPE_PATH, {0, 0, 98}, false, TD_SHUFFLED},
};

typedef struct suite {
    td_case_sink sink;
    td_random random;
    bool stopped, out_of_memory;
} suite;

static void deliver(suite *state, td_case made, const char *name)
{
    state->out_of_memory = !made.tree;
    state->stopped = !made.tree || !state->sink.take(state->sink.context, made, name);
}

static void make_written(suite *state)
{
    for (size_t row = 0; row < COUNT(written) && !state->stopped; row++) {
        size_t count = 0;
        while (count < COUNT(written->items) && written[row].items[count] != 0)
            count++;
        td_case made = {.x = written[row].x};
        td_tree_from_array(written[row].items, count, TD_LAYOUT_LEVEL, &made.tree, NULL);
        deliver(state, made, written[row].name);
    }
}

static void make_near_half(suite *state, size_t row)
{
    static const char *const ways[] = {[TD_LEFT] = "left", [TD_RIGHT] = "right", [TD_UP] = "parent"};
    uint32_t n = near_half[row].n;
    for (unsigned variant = 0; variant < 2 * TD_WAYS && !state->stopped; variant++) {
        unsigned way = variant / 2, over = variant % 2;
        char name[64];
        snprintf(name, sizeof name, "secret/%s-%s-%s-half", near_half[row].name, ways[way], over ? "over" : "under");
        td_recipe recipe = {.shape = near_half[row].shape, .numbering = TD_SHUFFLED};
        recipe.size[way] = n / 2 + over;
        uint32_t rest = n - 1 - recipe.size[way];
        recipe.size[(way + 1) % TD_WAYS] = rest < 2 ? rest : 1 + td_random_below(&state->random, rest - 1);
        recipe.size[(way + 2) % TD_WAYS] = rest - recipe.size[(way + 1) % TD_WAYS];
        deliver(state, td_follow_recipe(&recipe, &state->random), name);
    }
}

/* For an odd n above JUDGE_N, a region of about half stays as near to half, and the whole stays the whole. */
static void make_stretched(suite *state, const td_recipe *recipes, size_t count, uint32_t n)
{
    for (size_t row = 0; row < count && !state->stopped; row++) {
        td_recipe recipe = recipes[row];
        for (int way = 0; way < TD_WAYS; way++)
            recipe.size[way] += recipe.size[way] / (JUDGE_N / 2 - 1) * ((n - JUDGE_N) / 2);
        char name[64];
        if (n == JUDGE_N)
            snprintf(name, sizeof name, "secret/%s", recipe.name);
        else
            snprintf(name, sizeof name, "secret/n%" PRIu32 "-%s", n, recipe.name);
        deliver(state, td_follow_recipe(&recipe, &state->random), name);
    }
}

td_status td_make_suite(uint64_t seed, uint32_t max_n, td_case_sink sink, td_error *error)
{
    if (max_n > TD_MAX_NODES)
        return td_fail_too_many(error, TD_NOWHERE);
    suite state = {.sink = sink, .random = td_random_from(seed)};
    make_written(&state);
    for (size_t row = 0; row < COUNT(near_half); row++)
        make_near_half(&state, row);
    make_stretched(&state, extremes, COUNT(extremes), JUDGE_N);
    if (max_n > JUDGE_N + 1) {
        uint32_t largest = (max_n - 1) | 1;
        for (uint32_t n = 999; n < largest; n = 10 * n + 9)
            make_stretched(&state, on_the_way, COUNT(on_the_way), n);
        make_stretched(&state, on_the_way, COUNT(on_the_way), largest);
        make_stretched(&state, at_the_limit, COUNT(at_the_limit), largest);
    }
    return state.out_of_memory ? td_fail_memory(error) : TD_OK;
}

typedef struct listing {
    td_out out;
    bool starved;
} listing;

static bool forward(void *out, const char *bytes, size_t size)
{
    td_put_bytes(out, bytes, size);
    return true;
}

static bool put_named_case(void *context, td_case made, const char *name)
{
    listing *to = context;
    td_print(&to->out, "# %s\n", name);
    to->starved = td_tree_write(made.tree, (td_sink){forward, &to->out}, NULL) != TD_OK;
    td_print(&to->out, "\n%" PRIu32 "\n%" PRId32 "\n", made.tree->n, made.x);
    td_tree_free(made.tree);
    return !to->starved;
}

td_status td_generate_suite(uint64_t seed, td_sink sink, td_error *error)
{
    listing to = {.out.sink = sink};
    td_status status = td_make_suite(seed, JUDGE_N, (td_case_sink){put_named_case, &to}, error);
    return status != TD_OK ? status : to.starved ? td_fail_memory(error) : td_out_close(&to.out, error);
}
