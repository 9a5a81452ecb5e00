/* The quiz: its answers against a naive count, its balance, and the questions that a seed is promised. */
#include "support.h"

typedef struct question {
    td_question asked;
    td_case made;
    uint32_t right;
} question;

static question ask(uint64_t seed, uint32_t number)
{
    question found;
    assert_ok(td_make_question(seed, number, &found.asked, &found.made, &found.right, NULL));
    return found;
}

static int distance(const td_tree *tree, int32_t from, int32_t to)
{
    int steps = 0;
    for (; from != to; steps++)
        if (from > to)
            from = td_tree_node(tree, from).parent;
        else
            to = td_tree_node(tree, to).parent;
    return steps;
}

/* Each node goes to the nearer colour, and a tie to red. A bit for each label that then wins for blue. */
static uint32_t winning_replies(const td_tree *tree, int32_t x)
{
    int32_t n = (int32_t)td_tree_size(tree);
    uint32_t labels = 0;
    for (int32_t y = 0; y < n; y++) {
        int blue = 0;
        for (int32_t node = 0; node < n; node++)
            blue += distance(tree, node, y) < distance(tree, node, x);
        labels |= (uint32_t)(2 * blue > n) << td_tree_node(tree, y).label;
    }
    return labels;
}

static void every_right_answer_counts_and_no_other(void **state)
{
    uint32_t with_several = 0, with_parent = 0;
    for (uint32_t each = 0; each < 40 * TD_QUIZ_LENGTH; each++) {
        question one = ask(each / TD_QUIZ_LENGTH, each % TD_QUIZ_LENGTH);
        uint32_t right = 0;
        for (int32_t x = 0; x < (int32_t)td_tree_size(one.made.tree); x++) {
            int32_t label = td_tree_node(one.made.tree, x).label;
            if (one.asked == TD_ASK_OPENING)
                right |= (uint32_t)!winning_replies(one.made.tree, x) << label;
            else if (label == one.made.x)
                right = winning_replies(one.made.tree, x);
            if (one.asked == TD_ASK_REPLY && label == one.made.x && x > 0)
                with_parent += right >> td_tree_node(one.made.tree, td_tree_node(one.made.tree, x).parent).label & 1;
        }
        assert_int_equal(one.right, one.asked == TD_ASK_WIN ? 1U << (right != 0) : right);
        assert_int_equal(one.made.x == TD_NONE, one.asked == TD_ASK_OPENING);
        assert_in_range(__builtin_popcount(one.right), 1, 4);
        with_several += __builtin_popcount(one.right) > 1;
        td_tree_free(one.made.tree);
    }
    assert_in_range(with_several, 10, 60); /* of 120 */
    assert_in_range(with_parent, 30, 60);
}

static void trees_grow_and_answers_come_in_any_order(void **state)
{
    enum { SEEDS = 200, VERDICTS = 5 };
    int trues[VERDICTS] = {0}, orders[1 << VERDICTS] = {0}, seen = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        uint32_t kinds[3] = {0}, order = 0, n = 5;
        for (uint32_t number = 0; number < TD_QUIZ_LENGTH; number++) {
            question one = ask(seed, number);
            assert_in_range(td_tree_size(one.made.tree), n, number ? 21 : 5);
            n = td_tree_size(one.made.tree);
            if (one.asked == TD_ASK_WIN) {
                trues[kinds[TD_ASK_WIN]] += one.right == 2;
                order = 2 * order + (one.right == 2);
            }
            kinds[one.asked]++;
            td_tree_free(one.made.tree);
        }
        assert_int_equal(n, 21);
        assert_memory_equal(kinds, ((uint32_t[]){VERDICTS, 3, 2}), sizeof kinds);
        seen += orders[order]++ == 0;
    }
    for (int place = 0; place < VERDICTS; place++)
        assert_in_range(trues[place], SEEDS * 2 / 5, SEEDS * 3 / 5);
    assert_in_range(seen, 26, 30); /* of all but the two with one answer */
}

static void a_seed_keeps_its_questions(void **state)
{
    const uint64_t seeds[] = {7, 0, 1, 20261227, UINT64_MAX};
    buffer all = {0}, list = {0};
    for (uint32_t each = 0; each < COUNT(seeds) * TD_QUIZ_LENGTH; each++) {
        question one = ask(seeds[each / TD_QUIZ_LENGTH], each % TD_QUIZ_LENGTH);
        assert_ok(td_tree_write(one.made.tree, sink_into(&list), NULL));
        append(&all, "%d %s %d %x\n", (int)one.asked, list.text, one.made.x, one.right);
        td_tree_free(one.made.tree);
    }
    const char first[] = "0 [2,3,1,5,null,4] 1 2\n0 [7,5,null,4,1,null,null,3,null,6,2] 1 1\n";
    assert_memory_equal(all.text, first, sizeof first - 1);
    uint32_t sum = 0;
    for (size_t at = 0; at < all.size; at++)
        sum = 31 * sum + (unsigned char)all.text[at];
    assert_int_equal(sum, 720141956U);
    free(all.text);
    free(list.text);
}

static void there_is_no_eleventh_question(void **state)
{
    question none;
    assert_int_equal(td_make_question(1, TD_QUIZ_LENGTH, &none.asked, &none.made, &none.right, NULL),
                     TD_ERROR_ARGUMENT);
    assert_null(none.made.tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_right_answer_counts_and_no_other),
        cmocka_unit_test(trees_grow_and_answers_come_in_any_order),
        cmocka_unit_test(a_seed_keeps_its_questions),
        cmocka_unit_test(there_is_no_eleventh_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
