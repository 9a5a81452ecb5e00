#include "support.h"

static buffer cases;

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
    static const size_t false_ones[] = {[TD_ANSWER_TRUE] = 0, [TD_ANSWER_FALSE] = 20, [TD_ANSWER_CLOSE] = 10};
    for (uint32_t n = 3; n < 100; n += n < 12 ? 1 : 29) {
        for (td_gen_shape shape = TD_SHAPE_RANDOM; shape <= TD_SHAPE_COMB; shape++) {
            for (td_gen_answer answer = TD_ANSWER_TRUE; answer <= TD_ANSWER_CLOSE; answer++) {
                size_t answers[2];
                assert_ok(td_generate(n, 20, &(td_gen_options){shape, answer, false, n}, sink_into(&cases), NULL));
                count_answers(answers, n % 2);
                assert_int_equal(answers[0], false_ones[answer]);
                assert_int_equal(answers[1], 20 - false_ones[answer]);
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
    for (td_gen_shape shape = TD_SHAPE_RANDOM; shape <= TD_SHAPE_COMB; shape++)
        assert_ok(td_generate(7, 1, &(td_gen_options){shape, (td_gen_answer)shape, false, 7}, sink, NULL));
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
        cmocka_unit_test(shrinking_reaches_the_least_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
