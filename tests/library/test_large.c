/* Sizes at which recursion, or anything worse than linear, would not finish. */
#include "agree.h"
#include "support.h"

#include <pthread.h>

static void assert_regions(const td_tree *tree, int32_t x, td_regions expected)
{
    td_verdict verdict;
    assert_ok(td_solve(tree, x, &verdict, NULL));
    assert_memory_equal(&verdict.regions, &expected, sizeof expected);
}

static void a_path_of_ten_million_nodes_works_everywhere(void **state)
{
    enum { N = 10000000, X = 4000000 };
    const td_regions expected = {N - X, 0, X - 1};
    struct TreeNode *nodes = calloc(N, sizeof *nodes);
    int32_t *preorder = calloc(N, sizeof *preorder);
    if (!nodes || !preorder)
        abort();
    for (int i = 0; i < N; i++)
        nodes[i] = (struct TreeNode){preorder[i] = i + 1, i + 1 < N ? &nodes[i + 1] : NULL, NULL};
    td_verdict verdict;
    td_tree *tree = NULL;
    assert_ok(td_solve_nodes(nodes, N, X, &verdict, NULL));
    assert_memory_equal(&verdict.regions, &expected, sizeof expected);
    assert_ok(td_tree_from_array(preorder, N, TD_LAYOUT_PREORDER, &tree, NULL));
    assert_regions(tree, X, expected);
    td_tree_free(tree);
    assert_ok(td_tree_from_nodes(nodes, &tree, NULL));
    free(nodes);

    td_game *game = game_after(tree, "4000000,10000000");
    assert_int_equal(td_game_position(game).blue, 3000000);
    assert_int_equal(td_game_list(game, TD_LIST_FINISH, preorder), N - 2);
    td_game_free(game);
    free(preorder);

    buffer text = {0};
    td_reader *reader = NULL;
    assert_ok(td_tree_write(tree, sink_into(&text), NULL));
    td_tree_free(tree);
    append(&text, "\n%d\n%d\n", N, X);
    assert_ok(td_reader_from_text(text.text, text.size, NULL, &reader, NULL));
    assert_ok(td_read_verdict(reader, &verdict, NULL));
    assert_memory_equal(&verdict.regions, &expected, sizeof expected);
    assert_int_equal(verdict.best, X + 1);
    td_reader_free(reader);
    free(text.text);
}

static void labels_may_be_spread_unluckily(void **state)
{
    enum { N = 32767 };
    static int32_t items[N + 1];
    for (int32_t step = 1; step <= 65536; step *= 16) {
        for (int32_t i = 0; i < N; i++)
            items[i] = (N - i) * step;
        td_tree *tree = NULL;
        td_error error;
        assert_ok(td_tree_from_array(items, N, TD_LAYOUT_LEVEL, &tree, NULL));
        assert_regions(tree, items[0], (td_regions){N / 2, N / 2, 0});
        td_tree_free(tree);
        items[N] = items[7];
        assert_int_equal(td_tree_from_array(items, N + 1, TD_LAYOUT_LEVEL, &tree, &error), TD_ERROR_REPEAT);
        assert_int_equal(error.column, N + 1);
    }
}

/* Several long cases in a file, so that the guess at x is wrong for all but the last. */
static void long_lists_agree_across_windows_and_buffers(void **state)
{
    buffer text = {0};
    td_sink sink = sink_into(&text);
    for (td_gen_shape shape = TD_SHAPE_RANDOM; shape <= TD_SHAPE_COMB; shape++)
        assert_ok(td_generate(40001, 1, &(td_gen_options){.shape = shape, .answer = TD_ANSWER_CLOSE}, sink, NULL));
    assert_true(readers_agree((feed){text.text, text.size, 0, 70001, 0}, (td_read_options){0}));
    free(text.text);
}

typedef struct meter {
    td_source source;
    pthread_t caller;
    size_t by_caller;
} meter;

static ptrdiff_t metered(meter *self, ptrdiff_t got)
{
    if (pthread_equal(pthread_self(), self->caller))
        self->by_caller += (size_t)got;
    return got;
}

static ptrdiff_t metered_read(void *context, void *to, size_t size)
{
    const td_source *source = &((meter *)context)->source;
    return metered(context, source->read(source->context, to, size));
}

static ptrdiff_t metered_read_at(void *context, void *to, size_t size, uint64_t offset)
{
    const td_source *source = &((meter *)context)->source;
    return metered(context, source->read_at(source->context, to, size, offset));
}

/* Pieces that were all thrown away would give the right results too. */
static void threads_spare_the_caller_much_of_a_large_input_and_none_of_a_small_one(void **state)
{
    static const struct {
        uint32_t n, cases;
        bool is_large;
    } inputs[] = {{1000001, 1, true}, {51, 40000, true}, {51, 1000, false}};
    for (size_t i = 0; i < COUNT(inputs); i++) {
        buffer text = {0};
        assert_ok(td_generate(inputs[i].n, inputs[i].cases, NULL, sink_into(&text), NULL));
        feed file = {text.text, text.size, 0, SIZE_MAX, 0};
        meter bytes = {.source = feed_source(&file, true), .caller = pthread_self()};
        td_reader *reader = NULL;
        unsigned started = 0, cases = 0;
        assert_ok(td_reader_new((td_source){metered_read, metered_read_at, text.size, &bytes}, NULL, &reader, NULL));
        td_reader_use_threads(reader, real_threads(4, &started));
        for (td_verdict verdict; td_read_verdict(reader, &verdict, NULL) == TD_OK;)
            cases++;
        td_reader_free(reader);
        assert_int_equal(cases, inputs[i].cases);
        assert_true(inputs[i].is_large ? bytes.by_caller < text.size * 2 / 3 : started == 0);
        free(text.text);
    }
}

/* The first label is too large for the bitmap when it comes, and has moved there when it comes again. */
static void a_repeat_is_found_after_labels_change_places(void **state)
{
    buffer text = {0};
    append(&text, "[1000000");
    for (int label = 1; label < 20000; label++)
        append(&text, ",%d", label);
    size_t column = text.size + 2;
    append(&text, ",1000000]");
    td_tree *tree = NULL;
    td_error error;
    assert_int_equal(td_tree_from_text(text.text, text.size, TD_LAYOUT_LEVEL, &tree, &error), TD_ERROR_REPEAT);
    assert_int_equal(error.column, column);
    free(text.text);
}

static void a_repeat_is_found_wherever_it_stands(void **state)
{
    enum { N = 300 };
    int32_t items[N];
    for (int32_t repeat = 1; repeat < N; repeat++) {
        for (int32_t i = 0; i < N; i++)
            items[i] = i == repeat ? repeat / 2 : i;
        td_tree *tree = NULL;
        td_error error;
        assert_int_equal(td_tree_from_array(items, N, TD_LAYOUT_LEVEL, &tree, &error), TD_ERROR_REPEAT);
        assert_int_equal(error.column, repeat + 1);
    }
}

static td_status read_first(const buffer *text, td_verdict *verdict)
{
    td_reader *reader = NULL;
    assert_ok(td_reader_from_text(text->text, text->size, NULL, &reader, NULL));
    td_status status = td_read_verdict(reader, verdict, NULL);
    td_reader_free(reader);
    return status;
}

static void append_complete_tree(buffer *to, int nodes)
{
    for (int label = 1; label <= nodes; label++)
        append(to, label == 1 ? "[%d" : ",%d", label);
    append(to, "]");
}

static void a_mebibyte_is_remembered_and_more_is_refused(void **state)
{
    static const struct {
        const char *before, *after;
        int nodes;
        td_status status;
    } examples[] = {
        {"a = ", "\nb = [1,2]\nbtreeGameWinningMove(a, n, 2)\n", 165000, TD_OK},
        {"a = ", "\nbtreeGameWinningMove(a, n, 2)\n", 200000, TD_OK},
        {"# root = ", ", x = 2\n", 200000, TD_OK},
        {"# root = ", ", x = 2\n", 700000, TD_ERROR_LIMIT},
    };
    for (size_t i = 0; i < COUNT(examples); i++) {
        buffer text = {0};
        td_verdict verdict = {0};
        append(&text, "%s", examples[i].before);
        append_complete_tree(&text, examples[i].nodes);
        append(&text, "%s", examples[i].after);
        assert_int_equal(read_first(&text, &verdict), examples[i].status);
        assert_int_equal(verdict.n, examples[i].status == TD_OK ? examples[i].nodes : 0);
        free(text.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mebibyte_is_remembered_and_more_is_refused),
        cmocka_unit_test(a_path_of_ten_million_nodes_works_everywhere),
        cmocka_unit_test(labels_may_be_spread_unluckily),
        cmocka_unit_test(a_repeat_is_found_wherever_it_stands),
        cmocka_unit_test(long_lists_agree_across_windows_and_buffers),
        cmocka_unit_test(threads_spare_the_caller_much_of_a_large_input_and_none_of_a_small_one),
        cmocka_unit_test(a_repeat_is_found_after_labels_change_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
