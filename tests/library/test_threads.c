/* Separate handles on separate threads, and one reader on many, with tiny pieces. `make test` runs this under
 * ThreadSanitizer too. */
#include "agree.h"
#include "support.h"

#include <pthread.h>

typedef struct work {
    const td_tree *shared;
    buffer output;
    int failures;
} work;

static void *use_everything(void *context)
{
    work *mine = context;
    buffer cases = {0};
    td_sink sink = sink_into(&mine->output);
    td_reader *reader = NULL;
    td_game *game = NULL;
    mine->failures += td_generate(99, 200, NULL, sink_into(&cases), NULL) != TD_OK;
    mine->failures += td_reader_from_text(cases.text, cases.size, NULL, &reader, NULL) != TD_OK;
    for (td_verdict verdict; td_read_verdict(reader, &verdict, NULL) == TD_OK;)
        mine->failures += td_verdict_write(&verdict, sink, NULL) != TD_OK;
    mine->failures += td_game_new(mine->shared, &game, NULL) != TD_OK;
    while (td_game_play(game, td_game_position(game).hint, NULL) == TD_OK)
        for (td_view view = TD_VIEW_TEXT; view <= TD_VIEW_JSON; view++)
            mine->failures += td_game_write(game, view, NULL, sink, NULL) != TD_OK;
    td_game_free(game);
    td_reader_free(reader);
    free(cases.text);
    return NULL;
}

static void threads_get_the_same_results(void **state)
{
    td_tree *tree = parse(WORKED_EXAMPLE);
    work alone = {.shared = tree}, together[4];
    pthread_t threads[COUNT(together)];
    for (size_t i = 0; i < COUNT(together); i++) {
        together[i] = alone;
        assert_int_equal(pthread_create(&threads[i], NULL, use_everything, &together[i]), 0);
    }
    use_everything(&alone);
    for (size_t i = 0; i < COUNT(together); i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(together[i].failures, 0);
        assert_string_equal(together[i].output.text, alone.output.text);
        free(together[i].output.text);
    }
    free(alone.output.text);
    td_tree_free(tree);
}

/* Some cases in three lines, some spelled or parted otherwise, and one byte in a while gone wrong. */
static void write_cases(buffer *text, uint64_t *seed)
{
    static const char *const gaps[] = {",", ",", ", ", ",\r\n", " ,\n", " "}, *const holes[] = {"null", "#", "-1"};
    const char *end = random_below(seed, 4) ? "\n" : "\r\n";
    for (uint32_t cases = 1 + random_below(seed, 12); cases--;) {
        model tree;
        int32_t items[2 * MODEL_LIMIT + 1];
        bool odd = random_below(seed, 4) == 0;
        random_model(&tree, 1 + (int)random_below(seed, odd ? 100 : 12), odd && random_below(seed, 4) == 0, seed);
        const char *gap = gaps[odd ? random_below(seed, COUNT(gaps)) : 0];
        const char *hole = holes[odd ? random_below(seed, COUNT(holes)) : 0];
        for (size_t i = 0, count = model_list(&tree, TD_LAYOUT_LEVEL, items, COUNT(items)); i < count; i++)
            if (items[i] == TD_NONE)
                append(text, "%s%s", gap, hole);
            else
                append(text, "%s%d", i ? gap : "[", items[i]);
        append(text, "]%s%d%s%d%s", end, tree.n, end, tree.nodes[random_below(seed, (uint32_t)tree.n)].val, end);
        if (random_below(seed, 12) == 0)
            append(text, "%s", random_below(seed, 2) ? "/*\n[1,2,3]\n3\n1\n*/\n" : "see [4,5,6]\n");
    }
    if (text->size && random_below(seed, 2))
        text->text[random_below(seed, (uint32_t)text->size)] = "1,[]\n x"[random_below(seed, 7)];
}

static void a_reader_gives_the_same_results_with_any_number_of_threads(void **state)
{
    uint64_t seed = 17;
    unsigned started = 0;
    for (unsigned round = 0; round < 600; round++) {
        buffer text = {0};
        write_cases(&text, &seed);
        feed input = {text.text, text.size, 0, round % 3 ? SIZE_MAX : 1 + random_below(&seed, 99), 0};
        td_read_options options = {.override_x = round % 5 == 0, .x = 1};
        assert_true(threads_agree(input, options, real_threads(2 + round % 4, &started)));
        free(text.text);
    }
    assert_true(started > 1000);
}

static void a_reader_may_be_freed_or_given_other_threads_while_some_are_at_work(void **state)
{
    buffer cases = {0};
    unsigned started = 0;
    assert_ok(td_generate(9, 100, NULL, sink_into(&cases), NULL));
    td_reader *alone = NULL, *shared = NULL;
    assert_ok(td_reader_from_text(cases.text, cases.size, NULL, &alone, NULL));
    assert_ok(td_reader_from_text(cases.text, cases.size, NULL, &shared, NULL));
    for (unsigned count = 0; count < 65; count++) {
        td_verdict expected, found;
        td_case built = {0};
        if (count % 20 == 0)
            td_reader_use_threads(shared, real_threads(5 - count / 20, &started));
        assert_ok(td_read_verdict(alone, &expected, NULL));
        if (count % 7 == 6) {
            assert_ok(td_read_case(shared, &built, NULL));
            assert_ok(td_solve(built.tree, built.x, &found, NULL));
        } else {
            assert_ok(td_read_verdict(shared, &found, NULL));
        }
        assert_memory_equal(&found, &expected, sizeof found);
        td_tree_free(built.tree);
    }
    assert_true(started > 3);
    td_reader_free(alone);
    td_reader_free(shared);
    free(cases.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_the_same_results),
        cmocka_unit_test(a_reader_gives_the_same_results_with_any_number_of_threads),
        cmocka_unit_test(a_reader_may_be_freed_or_given_other_threads_while_some_are_at_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
