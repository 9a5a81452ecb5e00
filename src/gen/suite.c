/* A small suite of strong cases.
 *
 * A wrong solution is nearly always wrong about one region, or about where half lies. So most cases give
 * one region just under half of the nodes (false) or just over (true).
 */
#include "gen/random.h"

#include <stdio.h>
#include <stdlib.h>

/* The official examples, then a smallest case for each mistake that has been seen in public. */
static const char written_cases[] = "# sample/1\n[1,2,3,4,5,6,7,8,9,10,11]\n11\n3\n"
                                    "# sample/2\n[1,2,3]\n3\n1\n"
                                    "# secret/one-node\n[1]\n1\n1\n"
                                    "# secret/x-is-a-leaf\n[1,2,3]\n3\n2\n"
                                    "# secret/only-left-children\n[1,2,null,3]\n3\n1\n"
                                    "# secret/only-right-children\n[1,null,2,null,3]\n3\n1\n"
                                    "# secret/not-heap-order\n[1,null,2,3]\n3\n2\n"
                                    "# secret/x-is-the-root\n[1,2,3,4,5]\n5\n1\n"
                                    "# secret/blue-gets-one-region\n[1,2,3,4,5]\n5\n2\n"
                                    "# secret/majority-below-x\n[6,3,null,7,4,null,null,null,2,null,1,null,5]\n7\n3\n";

typedef struct recipe {
    const char *name;
    td_gen_shape shape;
    uint32_t size[TD_WAYS]; /* left, right, parent side */
} recipe;

static const recipe extremes[] = {
    {"two-deep-halves", TD_SHAPE_PATH, {49, 49, 0}},      {"middle-of-path-left", TD_SHAPE_PATH, {49, 0, 49}},
    {"middle-of-path-right", TD_SHAPE_PATH, {0, 49, 49}}, {"three-equal-regions", TD_SHAPE_RANDOM, {32, 32, 32}},
    {"three-deep-regions", TD_SHAPE_PATH, {33, 33, 32}},  {"perfect-tree", TD_SHAPE_COMPLETE, {31, 31, 0}},
    {"top-of-path", TD_SHAPE_PATH, {0, 98, 0}},           {"end-of-path", TD_SHAPE_PATH, {0, 0, 98}},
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

/* Nodes go in the order parent side, x, left, right. x hangs from the parent side's last node, a leaf. */
static bool grow_regions(td_tree *tree, const recipe *wanted, td_random *random)
{
    uint32_t x = wanted->size[TD_UP];
    const uint32_t root[TD_WAYS] = {x + 1, x + 1 + wanted->size[TD_LEFT], 0};
    td_shape shape = {0};
    bool grown = true;
    for (int way = 0; way < TD_WAYS && grown; way++) {
        if (wanted->size[way] == 0)
            continue;
        grown = td_make_shape(&shape, wanted->shape, wanted->size[way], random);
        if (grown)
            td_tree_link(tree, root[way], &shape, false);
        if (way == TD_UP)
            td_tree_attach(tree, x - 1, (int)td_random_below(random, 2), x);
        else
            td_tree_attach(tree, x, way, root[way]);
    }
    free(shape.words);
    return grown;
}

static bool forward(void *out, const char *bytes, size_t size)
{
    td_put_bytes(out, bytes, size);
    return true;
}

static td_status put_recipe(td_out *out, const recipe *wanted, td_random *random, td_error *error)
{
    td_tree *tree = td_tree_new(wanted->size[TD_LEFT] + wanted->size[TD_RIGHT] + wanted->size[TD_UP] + 1);
    if (!tree || !grow_regions(tree, wanted, random)) {
        td_tree_free(tree);
        return td_fail_memory(error);
    }
    td_number_nodes(tree->label, tree->n, random);
    td_print(out, "# secret/%s\n", wanted->name);
    td_status status = td_tree_write(tree, (td_sink){forward, out}, error);
    td_print(out, "\n%" PRIu32 "\n%" PRId32 "\n", tree->n, tree->label[wanted->size[TD_UP]]);
    td_tree_free(tree);
    return status;
}

static td_status put_near_half(td_out *out, size_t row, td_random *random, td_error *error)
{
    static const char *const ways[] = {"left", "right", "parent"};
    uint32_t n = near_half[row].n;
    td_status status = TD_OK;
    for (unsigned variant = 0; variant < 2 * TD_WAYS && status == TD_OK; variant++) {
        unsigned way = variant / 2, over = variant % 2;
        char name[64];
        snprintf(name, sizeof name, "%s-%s-%s-half", near_half[row].name, ways[way], over ? "over" : "under");
        recipe wanted = {name, near_half[row].shape, {0}};
        wanted.size[way] = n / 2 + over;
        uint32_t rest = n - 1 - wanted.size[way];
        wanted.size[(way + 1) % TD_WAYS] = rest < 2 ? rest : 1 + td_random_below(random, rest - 1);
        wanted.size[(way + 2) % TD_WAYS] = rest - wanted.size[(way + 1) % TD_WAYS];
        status = put_recipe(out, &wanted, random, error);
    }
    return status;
}

td_status td_generate_suite(uint64_t seed, td_sink sink, td_error *error)
{
    td_random random = td_random_from(seed);
    td_out out;
    td_out_open(&out, sink);
    td_put(&out, written_cases);
    td_status status = TD_OK;
    for (size_t row = 0; row < sizeof near_half / sizeof *near_half && status == TD_OK; row++)
        status = put_near_half(&out, row, &random, error);
    for (size_t i = 0; i < sizeof extremes / sizeof *extremes && status == TD_OK; i++)
        status = put_recipe(&out, &extremes[i], &random, error);
    return status == TD_OK ? td_out_close(&out, error) : status;
}
