/* Random and exhaustive cases. Text is written straight from a shape, with no tree, at about 4 bytes a node. */
#include "base/memory.h"
#include "gen/random.h"

/* 19 nodes already have 1,767,263,190 shapes. */
enum { MOST_FOR_ALL = 19 };

typedef struct generator {
    uint32_t n;
    uint64_t count;
    bool all;    /* every shape with every x, in place of `count` random cases */
    td_out *out; /* where cases go as text, or NULL if they go to `trees` */
    td_case_sink trees;

    td_gen_options options;
    td_random random;
    td_shape shape;
    int32_t *labels;
} generator;

/* The nodes next to the centroid, by rank. */
typedef struct centre {
    uint32_t node;
    uint32_t twin; /* the second centroid, or the first again */
    uint32_t neighbours[TD_WAYS], count;
} centre;

/* Sizes subtrees from the last node up, until one holds more than half. */
static centre find_centre(const td_shape *shape, uint32_t *size)
{
    uint32_t n = shape->nodes, unclaimed = n;
    for (uint32_t node = n - 1;; node--) {
        centre found = {.node = node, .twin = node};
        size[node] = 1;
        for (uint64_t slot = 2 * (uint64_t)node + 2; slot > 2 * (uint64_t)node; slot--) {
            if (!td_shape_has(shape, slot))
                continue;
            uint32_t child = found.neighbours[found.count++] = --unclaimed;
            size[node] += size[child];
            found.twin = 2 * size[child] == n ? child : found.twin;
        }
        if (size[node] <= n / 2)
            continue;
        if (node > 0)
            found.neighbours[found.count++] = (uint32_t)(td_shape_select(shape, 0, node) - 1) / 2;
        return found;
    }
}

static uint32_t choose_x(generator *gen, bool at_centre)
{
    uint32_t n = gen->shape.nodes;
    td_gen_answer answer = gen->options.answer;
    if (answer == TD_ANSWER_ANY || n == 1)
        return td_random_below(&gen->random, n);
    centre middle = find_centre(&gen->shape, (uint32_t *)gen->labels);
    if (answer == TD_ANSWER_FALSE || (answer == TD_ANSWER_CLOSE && (at_centre || n == 2)))
        return td_random_below(&gen->random, 2) ? middle.node : middle.twin;
    uint32_t x = middle.node;
    while (x == middle.node || x == middle.twin)
        x = answer == TD_ANSWER_TRUE ? td_random_below(&gen->random, n)
                                     : middle.neighbours[td_random_below(&gen->random, middle.count)];
    return x;
}

static void number_nodes(generator *gen)
{
    td_number_nodes(gen->labels, gen->shape.nodes, gen->options.ordered ? NULL : &gen->random);
}

/* Returns TD_END if no more cases are wanted. */
static td_status deliver(generator *gen, int32_t x)
{
    if (gen->out) {
        td_put_list(gen->out, &gen->shape, gen->labels);
        td_print(gen->out, "\n%" PRIu32 "\n%" PRId32 "\n", gen->n, x);
        return gen->out->failed ? TD_END : TD_OK;
    }
    td_case made = {.x = x};
    if (td_tree_build(&(td_items){.shape = gen->shape, .labels = gen->labels}, &made.tree, NULL) != TD_OK)
        return TD_ERROR_MEMORY;
    return gen->trees.take(gen->trees.context, made, NULL) ? TD_OK : TD_END;
}

static td_status make_some(generator *gen)
{
    td_status status = TD_OK;
    bool at_centre = false;
    for (uint64_t made = 0; made < gen->count && status == TD_OK; made++) {
        if (!td_make_shape(&gen->shape, gen->options.shape, gen->n, &gen->random))
            return TD_ERROR_MEMORY;
        /* One of each pair is at the centroid, and chance says which. */
        at_centre = made % 2 ? !at_centre : td_random_below(&gen->random, 2);
        uint32_t x = choose_x(gen, at_centre);
        number_nodes(gen);
        status = deliver(gen, gen->labels[x]);
    }
    return status;
}

/* The shape after `bits`: the last node that can move one slot on does so, and the nodes after it close
 * up behind it. The node of rank r can stand no later than slot 2r. Returns 0 after the last shape. */
static uint64_t next_shape(uint64_t bits, uint32_t n)
{
    uint32_t rank = n;
    for (unsigned slot = 2 * n - 1; slot-- > 0;)
        if ((bits >> slot & 1) && slot < 2 * --rank)
            return td_low_bits(bits, slot) | td_low_bits(UINT64_MAX, n - rank) << (slot + 1);
    return 0;
}

static td_status make_all(generator *gen)
{
    uint32_t n = gen->n;
    td_status status = td_shape_reserve(&gen->shape, 64) ? TD_OK : TD_ERROR_MEMORY;
    for (uint64_t bits = td_low_bits(UINT64_MAX, n); bits && status == TD_OK; bits = next_shape(bits, n)) {
        td_shape_clear(&gen->shape);
        td_shape_append(&gen->shape, bits, 2 * n + 1, n);
        number_nodes(gen);
        for (int32_t x = 1; x <= (int32_t)n && status == TD_OK; x++)
            status = deliver(gen, x);
    }
    return status;
}

static td_status run(generator gen, const td_gen_options *options, td_error *error)
{
    gen.options = options ? *options : (td_gen_options){0};
    if (gen.all && gen.n > MOST_FOR_ALL)
        return TD_FAIL(error, TD_ERROR_LIMIT, TD_NOWHERE,
                       "%" PRIu32 " nodes have too many shapes to list; the limit is %d nodes", gen.n, MOST_FOR_ALL);
    if (!gen.all && gen.options.answer == TD_ANSWER_TRUE && (gen.n == 1 || gen.n == 2))
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE,
                       "no case with n = %" PRIu32 " is true: blue needs at least 3 nodes to win", gen.n);
    if ((unsigned)gen.options.shape > TD_SHAPE_RIGHT || (unsigned)gen.options.answer > TD_ANSWER_CLOSE)
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "unknown shape or answer");
    if (gen.n == 0)
        return td_fail_empty(error, TD_NOWHERE);
    if (gen.n > TD_MAX_NODES)
        return td_fail_too_many(error, TD_NOWHERE);

    gen.random = td_random_from(gen.options.seed);
    gen.labels = td_array(gen.n, sizeof *gen.labels);
    bool starved = !gen.labels || (gen.all ? make_all(&gen) : make_some(&gen)) == TD_ERROR_MEMORY;
    free(gen.labels);
    free(gen.shape.words);
    td_status status = gen.out ? td_out_close(gen.out, error) : TD_OK;
    return starved ? td_fail_memory(error) : status;
}

td_status td_generate(uint32_t n, uint64_t count, const td_gen_options *options, td_sink sink, td_error *error)
{
    return run((generator){.n = n, .count = count, .out = &(td_out){.sink = sink}}, options, error);
}

td_status td_generate_all(uint32_t n, const td_gen_options *options, td_sink sink, td_error *error)
{
    return run((generator){.n = n, .all = true, .out = &(td_out){.sink = sink}}, options, error);
}

td_status td_make(uint32_t n, uint64_t count, const td_gen_options *options, td_case_sink sink, td_error *error)
{
    return run((generator){.n = n, .count = count, .trees = sink}, options, error);
}

td_status td_make_all(uint32_t n, const td_gen_options *options, td_case_sink sink, td_error *error)
{
    return run((generator){.n = n, .all = true, .trees = sink}, options, error);
}
