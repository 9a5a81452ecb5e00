#include "support.h"

static buffer cases;

static const td_gen_shape kinds_of_shape[] = {TD_SHAPE_RANDOM, TD_SHAPE_COMPLETE, TD_SHAPE_PATH,
                                              TD_SHAPE_COMB,   TD_SHAPE_LEFT,     TD_SHAPE_RIGHT};

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Sorts the lists in `cases`, and stores how often each different one stands. Returns how many differ. */
static size_t count_lists(size_t *counts, size_t room)
{
    static char *lists[50000];
    size_t count = 0, different = 0;
    for (char *line = strtok(cases.text, "\n"); line; line = strtok(NULL, "\n"))
        if (*line == '[' && count < COUNT(lists))
            lists[count++] = line;
    qsort(lists, count, sizeof *lists, by_text);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || strcmp(lists[i - 1], lists[i]) != 0) {
            assert_true(different < room);
            counts[different++] = 0;
        }
        counts[different - 1]++;
    }
    return different;
}

/* Checks that the cases have labels 1..n and odd n, if `judged`. Stores how many are false and true. */
static void count_answers(size_t answers[2], bool judged)
{
    td_reader *reader = NULL, *auditor = NULL;
    td_verdict verdict;
    td_status status;
    answers[0] = answers[1] = 0;
    assert_ok(td_reader_from_text(cases.text, cases.size, NULL, &reader, NULL));
    assert_ok(td_reader_from_text(cases.text, cases.size, NULL, &auditor, NULL));
    while ((status = td_read_verdict(reader, &verdict, NULL)) == TD_OK) {
        answers[verdict.outcome == TD_WIN]++;
        assert_int_equal(td_read_audit(auditor, 100, NULL), judged ? TD_OK : TD_ERROR_INVALID);
    }
    assert_int_equal(status, TD_END);
    td_reader_free(reader);
    td_reader_free(auditor);
}

static void all_gives_every_shape_with_every_x(void **state)
{
    static size_t counts[5000];
    for (uint32_t n = 1; n <= 9; n += 2) {
        size_t answers[2], shapes = (size_t)shape_count((int)n);
        assert_ok(td_generate_all(n, &(td_gen_options){.ordered = true}, sink_into(&cases), NULL));
        count_answers(answers, true);
        assert_int_equal(answers[0], shapes);
        assert_int_equal(answers[1], shapes * (n - 1));
        assert_int_equal(count_lists(counts, COUNT(counts)), shapes);
    }
}

static double chi_square(uint32_t n, td_gen_options options, size_t kinds, size_t each)
{
    size_t counts[500] = {0};
    assert_ok(td_generate(n, kinds * each, &options, sink_into(&cases), NULL));
    assert_int_equal(count_lists(counts, COUNT(counts)), kinds);
    double sum = 0;
    for (size_t i = 0; i < kinds; i++)
        sum += ((double)counts[i] - (double)each) * ((double)counts[i] - (double)each) / (double)each;
    return sum;
}

/* The bounds are the 99.9th percentiles for 41, 428 and 119 degrees of freedom. */
static void random_shapes_and_labels_are_uniform(void **state)
{
    assert_true(chi_square(5, (td_gen_options){.ordered = true, .seed = 1}, 42, 1000) < 74.7);
    assert_true(chi_square(7, (td_gen_options){.ordered = true, .seed = 2}, 429, 100) < 524.1);
    assert_true(chi_square(5, (td_gen_options){.shape = TD_SHAPE_COMPLETE, .seed = 3}, 120, 300) < 172.4);
}

static void the_answer_is_the_one_asked_for(void **state)
{
    static const struct {
        td_gen_answer answer;
        size_t false_ones;
    } asked[] = {{TD_ANSWER_TRUE, 0}, {TD_ANSWER_FALSE, 20}, {TD_ANSWER_CLOSE, 10}};
    for (uint32_t n = 3; n < 100; n += n < 12 ? 1 : 29) {
        for (size_t kind = 0; kind < COUNT(kinds_of_shape); kind++) {
            for (size_t i = 0; i < COUNT(asked); i++) {
                size_t answers[2];
                td_gen_options options = {kinds_of_shape[kind], asked[i].answer, false, n};
                assert_ok(td_generate(n, 20, &options, sink_into(&cases), NULL));
                count_answers(answers, n % 2);
                assert_int_equal(answers[0], asked[i].false_ones);
                assert_int_equal(answers[1], 20 - asked[i].false_ones);
            }
        }
    }
    td_sink sink = sink_into(&cases);
    assert_int_equal(td_generate(2, 1, &(td_gen_options){.answer = TD_ANSWER_TRUE}, sink, NULL), TD_ERROR_ARGUMENT);
    assert_int_equal(td_generate(0, 1, NULL, sink, NULL), TD_ERROR_EMPTY);
    assert_int_equal(td_generate(TD_MAX_NODES + 1, 1, NULL, sink, NULL), TD_ERROR_LIMIT);
    assert_int_equal(td_generate_all(21, NULL, sink, NULL), TD_ERROR_LIMIT);
    assert_int_equal(cases.size, 0);
}

/* People keep seeds in place of files, so these bytes may never change. */
static void a_seed_gives_the_same_bytes_for_good(void **state)
{
    td_sink sink = sink_into(&cases);
    const td_gen_answer answers[] = {TD_ANSWER_ANY, TD_ANSWER_TRUE, TD_ANSWER_FALSE, TD_ANSWER_CLOSE};
    for (size_t i = 0; i < COUNT(answers); i++)
        assert_ok(td_generate(7, 1, &(td_gen_options){kinds_of_shape[i], answers[i], false, 7}, sink, NULL));
    assert_string_equal(cases.text, "[3,1,null,null,4,null,5,null,2,6,null,7]\n7\n6\n"
                                    "[1,5,2,6,4,7,3]\n7\n2\n"
                                    "[4,null,7,3,null,null,6,null,5,null,2,1]\n7\n6\n"
                                    "[4,6,3,null,1,5,null,null,2,null,7]\n7\n4\n");
}

static void the_suite_has_both_sides_of_half_in_every_region(void **state)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        size_t answers[2];
        assert_ok(td_generate_suite(seed, sink_into(&cases), NULL));
        count_answers(answers, true);
        size_t total = answers[0] + answers[1];
        assert_true(total <= 60 && 3 * answers[0] >= total && 3 * answers[1] >= total);

        bool covered[2][3][2] = {{{false}}}; /* large, region, over */
        td_reader *reader = NULL;
        assert_ok(td_reader_from_text(cases.text, cases.size, NULL, &reader, NULL));
        for (td_verdict verdict; td_read_verdict(reader, &verdict, NULL) == TD_OK;) {
            uint32_t sizes[] = {verdict.regions.left, verdict.regions.right, verdict.regions.parent};
            for (int way = 0; way < 3; way++)
                if (sizes[way] - verdict.n / 2 <= 1 && (verdict.n == 5 || verdict.n == 99))
                    covered[verdict.n == 99][way][sizes[way] - verdict.n / 2] = true;
        }
        td_reader_free(reader);
        assert_null(memchr(covered, false, sizeof covered));
    }
}

typedef struct collection {
    buffer text;
    int room; /* how many more cases to take */
} collection;

/* Also checks what td_tree_node tells of each node. */
static bool collect(void *context, td_case made, const char *name)
{
    collection *to = context;
    int32_t n = (int32_t)td_tree_size(made.tree);
    for (int32_t index = 0; index < n; index++) {
        td_node node = td_tree_node(made.tree, index), parent = td_tree_node(made.tree, node.parent);
        assert_int_equal(node.size,
                         1 + td_tree_node(made.tree, node.left).size + td_tree_node(made.tree, node.right).size);
        assert_true(node.parent < index && (index == 0 || parent.left == index || parent.right == index));
    }
    buffer list = {0};
    assert_ok(td_tree_write(made.tree, sink_into(&list), NULL));
    if (name)
        append(&to->text, "# %s\n", name);
    append(&to->text, "%s\n%d\n%d\n", list.text, n, made.x);
    free(list.text);
    td_tree_free(made.tree);
    assert_true(to->room > 0);
    return --to->room > 0;
}

static void trees_are_the_cases_that_are_written_until_the_taker_stops(void **state)
{
    const td_gen_options options = {.answer = TD_ANSWER_CLOSE, .seed = 9};
    const int rooms[] = {1, 3, 17, 45, 1000};
    for (size_t i = 0; i < 3 * COUNT(rooms); i++) {
        collection got = {.room = rooms[i / 3]};
        td_case_sink trees = {collect, &got};
        td_sink text = sink_into(&cases);
        assert_ok(i % 3 == 0   ? td_make(31, 50, &options, trees, NULL)
                  : i % 3 == 1 ? td_make_all(5, &options, trees, NULL)
                               : td_make_suite(9, 100, trees, NULL));
        assert_ok(i % 3 == 0   ? td_generate(31, 50, &options, text, NULL)
                  : i % 3 == 1 ? td_generate_all(5, &options, text, NULL)
                               : td_generate_suite(9, text, NULL));
        assert_true(got.room == 0 ? got.text.size < cases.size : got.text.size == cases.size);
        assert_memory_equal(got.text.text, cases.text, got.text.size);
        free(got.text.text);
    }
    assert_int_equal(td_make_suite(0, TD_MAX_NODES + 1, (td_case_sink){collect, NULL}, NULL), TD_ERROR_LIMIT);
    assert_int_equal(td_make(3, 1, &(td_gen_options){.shape = (td_gen_shape)99}, (td_case_sink){collect, NULL}, NULL),
                     TD_ERROR_ARGUMENT);
}

static void a_tree_can_be_walked(void **state)
{
    td_tree *tree = parse("[7,null,0,5]");
    td_node root = td_tree_node(tree, 0), middle = td_tree_node(tree, root.right);
    assert_true(root.label == 7 && root.left == TD_NONE && root.parent == TD_NONE && root.size == 3);
    assert_true(middle.label == 0 && middle.right == TD_NONE && middle.parent == 0 && middle.size == 2);
    assert_int_equal(td_tree_node(tree, middle.left).label, 5);
    const int32_t outside[] = {TD_NONE, 3, INT32_MIN, INT32_MAX};
    for (size_t i = 0; i < COUNT(outside); i++) {
        td_node none = td_tree_node(tree, outside[i]), empty = {TD_NONE, TD_NONE, TD_NONE, TD_NONE, 0};
        assert_memory_equal(&none, &empty, sizeof none);
    }
    td_tree_free(tree);
}

static void the_version_is_the_header_s(void **state)
{
    assert_string_equal(td_version(), TD_VERSION);
}

static bool right_region_just_wins(void *least, const td_case *candidate)
{
    td_verdict verdict;
    assert_ok(td_solve(candidate->tree, candidate->x, &verdict, NULL));
    assert_true(verdict.n % 2 == 1 && (uint32_t)candidate->x <= verdict.n);
    return verdict.regions.right == verdict.n / 2 + 1 && verdict.n >= *(uint32_t *)least;
}

static void shrinking_reaches_the_least_size(void **state)
{
    td_reader *reader = NULL;
    int shrunk = 0;
    assert_ok(td_generate_suite(0, sink_into(&cases), NULL));
    assert_ok(td_reader_from_text(cases.text, cases.size, NULL, &reader, NULL));
    for (td_case next; td_read_case(reader, &next, NULL) == TD_OK; td_tree_free(next.tree)) {
        uint32_t least = 13;
        if (!right_region_just_wins(&least, &next))
            continue;
        assert_ok(td_shrink(&next, right_region_just_wins, &least, NULL));
        assert_true(right_region_just_wins(&least, &next));
        assert_int_equal(td_tree_size(next.tree), least);
        shrunk++;
    }
    assert_true(shrunk >= 4);
    td_reader_free(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_gives_every_shape_with_every_x),
        cmocka_unit_test(random_shapes_and_labels_are_uniform),
        cmocka_unit_test(the_answer_is_the_one_asked_for),
        cmocka_unit_test(a_seed_gives_the_same_bytes_for_good),
        cmocka_unit_test(the_suite_has_both_sides_of_half_in_every_region),
        cmocka_unit_test(trees_are_the_cases_that_are_written_until_the_taker_stops),
        cmocka_unit_test(a_tree_can_be_walked),
        cmocka_unit_test(the_version_is_the_header_s),
        cmocka_unit_test(shrinking_reaches_the_least_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
