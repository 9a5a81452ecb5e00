#include "oracle.h"

static oracle search;

static void check_opening(const model *shape, const td_tree *tree, const char *list, int x)
{
    td_verdict verdict, from_pointers, streamed;
    assert_ok(td_solve(tree, x + 1, &verdict, NULL));
    td_regions regions = model_regions(shape, x);
    assert_memory_equal(&verdict.regions, &regions, sizeof regions);

    board opening = oracle_play((board){0}, x);
    uint32_t blue = oracle_value(&search, opening), red = (uint32_t)shape->n - blue;
    assert_int_equal(verdict.blue, blue);
    assert_int_equal(verdict.red, red);
    assert_int_equal(verdict.outcome, blue > red ? TD_WIN : blue == red ? TD_DRAW : TD_LOSS);
    int32_t best = TD_NONE;
    for (int y = shape->n; y-- > 0;)
        best = y != x && oracle_value(&search, oracle_play(opening, y)) == blue ? y + 1 : best;
    assert_int_equal(verdict.best, best);

    assert_ok(td_solve_nodes(shape->nodes, shape->n, x + 1, &from_pointers, NULL));
    assert_memory_equal(&from_pointers, &verdict, sizeof verdict);
    td_reader *reader = NULL;
    assert_ok(
        td_reader_from_text(list, strlen(list), &(td_read_options){.override_x = true, .x = x + 1}, &reader, NULL));
    assert_ok(td_read_verdict(reader, &streamed, NULL));
    assert_memory_equal(&streamed, &verdict, sizeof verdict);
    td_reader_free(reader);
}

static void every_shape_and_x_agrees_with_exhaustive_search(void **state)
{
    buffer list = {0};
    for (int n = 1; n <= 9; n++) {
        for (int number = 0; number < shape_count(n); number++) {
            model shape;
            numbered_shape(&shape, n, number);
            oracle_start(&search, &shape);
            td_tree *tree = tree_of(&shape);
            assert_ok(td_tree_write(tree, sink_into(&list), NULL));
            for (int x = 0; x < n; x++)
                check_opening(&shape, tree, list.text, x);
            td_tree_free(tree);
        }
    }
    free(list.text);
}

static void bad_pointers_are_refused(void **state)
{
    model shape;
    td_verdict verdict;
    td_tree *tree = NULL;
    numbered_shape(&shape, 5, 0); /* a path of right children */
    assert_int_equal(td_solve_nodes(NULL, 1, 1, &verdict, NULL), TD_ERROR_EMPTY);
    assert_int_equal(td_tree_from_nodes(NULL, &tree, NULL), TD_ERROR_EMPTY);
    for (int n = -1; n <= 7; n++)
        assert_int_equal(td_solve_nodes(shape.nodes, n, 1, &verdict, NULL), n == 5 ? TD_OK : TD_ERROR_N);
    assert_int_equal(td_solve_nodes(shape.nodes, 5, 6, &verdict, NULL), TD_ERROR_X);
    assert_int_equal(td_solve_nodes(shape.nodes, TD_MAX_NODES + 1, 1, &verdict, NULL), TD_ERROR_LIMIT);

    for (int target = 0; target < 5; target++) {
        shape.nodes[4].left = &shape.nodes[target];
        assert_int_equal(td_solve_nodes(shape.nodes, TD_MAX_NODES, 9, &verdict, NULL), TD_ERROR_LOOP);
        assert_int_not_equal(td_solve_nodes(shape.nodes, 5, 1, &verdict, NULL), TD_OK);
        assert_int_equal(td_tree_from_nodes(shape.nodes, &tree, NULL), TD_ERROR_LOOP);
    }
    shape.nodes[4] = (struct TreeNode){.val = 2};
    assert_int_equal(td_solve_nodes(shape.nodes, 5, 2, &verdict, NULL), TD_ERROR_REPEAT);
    assert_int_equal(td_tree_from_nodes(shape.nodes, &tree, NULL), TD_ERROR_REPEAT);
    shape.nodes[4].val = -1;
    assert_int_equal(td_solve_nodes(shape.nodes, 5, 2, &verdict, NULL), TD_ERROR_ITEM);
    assert_int_equal(td_tree_from_nodes(shape.nodes, &tree, NULL), TD_ERROR_ITEM);
    assert_null(tree);
}

/* Each node is both children of the one before: 2^60 paths, and no loop. */
static void shared_nodes_do_not_take_exponential_time(void **state)
{
    struct TreeNode nodes[60] = {{0}};
    for (int i = 0; i < 60; i++)
        nodes[i] = (struct TreeNode){i, i < 59 ? &nodes[i + 1] : NULL, i < 59 ? &nodes[i + 1] : NULL};
    td_verdict verdict;
    td_tree *tree = NULL;
    assert_int_equal(td_solve_nodes(nodes, 60, 0, &verdict, NULL), TD_ERROR_N);
    assert_int_equal(td_tree_from_nodes(nodes, &tree, NULL), TD_ERROR_LOOP);
}

static void bad_arrays_are_refused_at_their_index(void **state)
{
    static const struct {
        td_layout layout;
        int32_t items[7];
        td_status code;
        uint64_t column;
    } cases[] = {
        {TD_LAYOUT_LEVEL, {-1, -1, -1, -1, -1, -1, -1}, TD_ERROR_EMPTY, 0},
        {TD_LAYOUT_LEVEL, {-1, 1, -1, -1, -1, -1, -1}, TD_ERROR_ORPHAN, 2},
        {TD_LAYOUT_LEVEL, {1, -1, 2, -1, -1, -1, 3}, TD_ERROR_ORPHAN, 7},
        {TD_LAYOUT_HEAP, {1, -1, 2, 3, -1, -1, -1}, TD_ERROR_ORPHAN, 4},
        {TD_LAYOUT_PREORDER, {1, -1, -1, 2, -1, -1, -1}, TD_ERROR_ORPHAN, 4},
        {TD_LAYOUT_LEVEL, {1, 2, -1, INT32_MAX, 4, INT32_MAX, 5}, TD_ERROR_REPEAT, 6},
        {TD_LAYOUT_LEVEL, {1, 2, -2, 3, 4, 5, 6}, TD_ERROR_ITEM, 3},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        td_tree *tree = NULL;
        td_error error;
        assert_int_equal(td_tree_from_array(cases[i].items, 7, cases[i].layout, &tree, &error), cases[i].code);
        assert_int_equal(error.code, cases[i].code);
        assert_int_equal(error.column, cases[i].column);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_and_x_agrees_with_exhaustive_search),
        cmocka_unit_test(bad_pointers_are_refused),
        cmocka_unit_test(shared_nodes_do_not_take_exponential_time),
        cmocka_unit_test(bad_arrays_are_refused_at_their_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
