/* Separate handles on separate threads, with one shared tree. `make test` runs this under ThreadSanitizer too. */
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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_get_the_same_results)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
