/* The search, on solutions that run in this process: what it says of them must be true. */
#include "oracle.h"
#include "search/report.h"
#include "search/score.h"

void out_of_memory(void)
{
    abort();
}

/* ---- The surveyed cases, as the model and the oracle see them ---- */

enum { SURVEYED = 6458 };

typedef struct known {
    char lines[64];
    int n, x, left, right, parent, left_levels, right_levels;
    int root_largest;     /* the largest region if x were the root */
    int tree;             /* equal on the same labelled tree */
    unsigned shape, node; /* the list's holes as bits, and which of its nodes is x */
    char expected, got;
} known;

static known cases[SURVEYED];

static int most(int a, int b)
{
    return a > b ? a : b;
}

static int levels(const struct TreeNode *node)
{
    return node ? 1 + most(levels(node->left), levels(node->right)) : 0;
}

static void learn(known *c, const char *list)
{
    static oracle search;
    model tree = {0};
    for (int slot = 0; *list != ']'; slot++, list += strcspn(list + 1, ",]") + 1) {
        if (list[1] == 'n')
            continue;
        c->shape |= 1U << slot;
        struct TreeNode *node = &tree.nodes[tree.n], *above = &tree.nodes[most(slot - 1, 0) / 2];
        node->val = list[1] - '0';
        if (slot > 0)
            *(slot % 2 ? &above->left : &above->right) = node;
        c->node = node->val == c->x ? (unsigned)tree.n : c->node;
        tree.n++;
    }
    td_regions regions = model_regions(&tree, (int)c->node), top = model_regions(&tree, 0);
    c->left = (int)regions.left, c->right = (int)regions.right, c->parent = (int)regions.parent;
    c->root_largest = most((int)top.left, (int)top.right);
    c->left_levels = levels(tree.nodes[c->node].left), c->right_levels = levels(tree.nodes[c->node].right);
    if (c->x == 1)
        oracle_start(&search, &tree);
    c->expected = 2 * (int)oracle_value(&search, oracle_play((board){0}, (int)c->node)) > c->n ? 't' : 'f';
}

static int by_lines(const void *a, const void *b)
{
    return strcmp(a, b);
}

static int list_cases(void **state)
{
    buffer all = {0};
    known *c = cases;
    for (int n = 1; n <= 7; n += 2) {
        for (int ordered = 0; ordered < 2; ordered++) {
            assert_ok(td_generate_all((uint32_t)n, &(td_gen_options){.ordered = ordered}, sink_into(&all), NULL));
            for (const char *at = all.text; *at; at += strlen(c++->lines)) {
                size_t size = strcspn(at, "\n") + 5;
                *c = (known){.n = n, .x = at[size - 2] - '0'};
                memcpy(c->lines, at, size);
                c->tree = (int)(c - cases) - c->x;
                learn(c, at);
            }
        }
    }
    assert_int_equal(c - cases, SURVEYED);
    qsort(cases, SURVEYED, sizeof *cases, by_lines);
    free(all.text);
    return 0;
}

static const known *look_up(const trial *asked)
{
    char lines[64] = "";
    assert_in_range(asked->size, 1, sizeof lines - 1);
    memcpy(lines, asked->lines, asked->size);
    const known *found = bsearch(lines, cases, SURVEYED, sizeof *cases, by_lines);
    assert_non_null(found);
    return found;
}

/* ---- Wrong solutions, each a set of slips ---- */

/* The first are named in the report, by the words of `as_if`. */
enum slip {
    NO_COUNTS,
    NEVER,
    LOST_X,
    GIVES_UP,
    HALF_WINS,
    ONE_SHORT,
    PARENT_MORE,
    CHILD_MORE,
    PARENT_ONLY,
    PARENT_FIRST,
    CHILDREN_ONLY,
    BOTH_CHILDREN,
    PLUS_SMALLEST,
    HEIGHTS,
    NAMED_SLIPS,
    AT_ROOT = NAMED_SLIPS,
    NO_RIGHT,
    NO_LEFT,
    INVERTS,
    NO_FALSE,
    ONE_NODE,
    BY_LABEL,
    BY_SHAPE,
    BY_REGIONS,
    ROOT_WINS,
    LEAF_LOSES,
    ONE_CHILD_SLIPS,
    SKIPS_PARENT,
    SKIPS_CHILDREN,
    SLIPS
};

static const char *const as_if[NAMED_SLIPS] = {"never had a child",
                                               "no region were",
                                               "x only at the root",
                                               "x only at the root",
                                               "were enough to win",
                                               "more than a majority",
                                               "parent side had one node more",
                                               "subtrees of x had one node more",
                                               "only the parent side",
                                               "had to take the parent",
                                               "only a subtree",
                                               "take both subtrees",
                                               "got the smallest",
                                               "were its height"};

#define HAS(slip) (slips >> (slip)&1)

static char answer(unsigned slips, const known *c)
{
    bool is_lost = HAS(NO_COUNTS) || (HAS(LOST_X) && c->parent);
    int left = is_lost ? 0 : HAS(HEIGHTS) ? c->left_levels : c->left;
    int right = is_lost ? 0 : HAS(HEIGHTS) ? c->right_levels : c->right;
    int parent = c->n - 1 - left - right + (int)HAS(PARENT_MORE), smallest = -most(-parent, most(-left, -right));
    int child = HAS(BOTH_CHILDREN) ? left + right : most(HAS(NO_LEFT) ? 0 : left, HAS(NO_RIGHT) ? 0 : right);
    parent = HAS(SKIPS_PARENT) && c->shape % 3 == 0 ? 0 : parent;
    child = HAS(SKIPS_CHILDREN) && c->shape % 3 == 0 ? 0 : child;
    child = HAS(PARENT_ONLY) || (HAS(PARENT_FIRST) && c->parent) ? 0 : child + (int)HAS(CHILD_MORE);
    int blue = HAS(AT_ROOT) ? c->root_largest : most(child, HAS(CHILDREN_ONLY) ? 0 : parent);
    blue += (HAS(PLUS_SMALLEST) ? smallest : 0) + (int)HAS(HALF_WINS) - (int)HAS(ONE_SHORT);
    bool wins = (blue > c->n / 2 || (HAS(ROOT_WINS) && !c->parent)) && !HAS(NEVER) && !(HAS(GIVES_UP) && c->parent) &&
                !(HAS(LEAF_LOSES) && c->parent == c->n - 1);
    wins ^= HAS(INVERTS) ^ (HAS(ONE_NODE) && c->n == 1) ^ (HAS(BY_LABEL) && c->x == 5) ^
            (HAS(BY_SHAPE) && c->shape % 13 == 3) ^ (HAS(BY_REGIONS) && (c->left * 3 + c->right) % 5 == 1) ^
            (HAS(ONE_CHILD_SLIPS) && !c->left != !c->right);
    return (char)(wins ? 't' : HAS(NO_FALSE) ? '?' : 'f');
}

typedef struct fake {
    unsigned slips;
    size_t calls, stale_after; /* since the last restart; if not 0, it says true after that many */
    outcome_kind fault;        /* what it does where x is 3 */
    int faults;
} fake;

static void run(void *context, batch *asked)
{
    fake *solution = context;
    for (bool goes_on = true; goes_on;) {
        const known *c = look_up(&asked->trials[asked->outcome.passed]);
        if (solution->fault != PASSED && c->x == 3) {
            asked->outcome.kind = solution->fault;
            solution->faults++;
            return;
        }
        bool is_stale = solution->stale_after && ++solution->calls > solution->stale_after;
        goes_on = hear(asked, (char)(is_stale ? 't' : answer(solution->slips, c)));
    }
}

static void restart(void *context)
{
    ((fake *)context)->calls = 0;
}

static double no_time(void *context)
{
    return 0;
}

static void no_progress(void *context, stage doing, size_t done, size_t total)
{
}

static runner runner_for(fake *solution)
{
    return (runner){run, restart, no_time, no_progress, .context = solution};
}

static why why_of(fake solution)
{
    runner lent = runner_for(&solution);
    why reason = {0};
    find_why(&lent, &(finding){.outcome.kind = WRONG_ANSWER}, 0, &reason);
    return reason;
}

/* ---- What may be claimed ---- */

static int same_tree(const known *c)
{
    return c->tree + 1;
}

static int same_place(const known *c)
{
    return (int)(c->shape * 8 + c->node);
}

static int same_regions(const known *c)
{
    return (c->left * 8 + c->right) * 8 + c->parent;
}

static int same_sides(const known *c)
{
    return (most(c->left, c->right) * 8 + c->parent) * 8 + c->n;
}

static bool answers_differ(int key(const known *))
{
    static char seen[8 << 13];
    memset(seen, 0, sizeof seen);
    for (known *c = cases; c < cases + SURVEYED; c++) {
        if (seen[key(c)] && seen[key(c)] != c->got)
            return true;
        seen[key(c)] = c->got;
    }
    return false;
}

static const char *true_pattern(void)
{
    bool all_answer = true;
    bool large = true, one = true, constant = true, inverted = true, near = true, above = true, below = true;
    for (known *c = cases; c < cases + SURVEYED; c++) {
        int largest = most(c->parent, most(c->left, c->right));
        all_answer &= c->n == 1 || c->got != '?';
        constant &= c->n == 1 || c->got == cases[SURVEYED - 1].got;
        inverted &= c->n == 1 || c->got != c->expected;
        if (c->got == c->expected)
            continue;
        large = false, one &= c->n == 1, near &= abs(2 * largest - c->n) == 1;
        above &= c->parent == largest, below &= most(c->left, c->right) == largest;
    }
    const struct {
        bool holds;
        const char *name;
    } table[] = {{large, "large"},
                 {one, "one-node"},
                 {constant && all_answer, "constant"},
                 {inverted && all_answer, "inverted"},
                 {!answers_differ(same_tree) && all_answer, "ignores-x"},
                 {answers_differ(same_place), "labels"},
                 {answers_differ(same_regions), "shape"},
                 {near, "near-half"},
                 {above, "parent-side"},
                 {below, "children"},
                 {true, "other"}};
    size_t first = 0;
    while (!table[first].holds)
        first++;
    return table[first].name;
}

enum { REMARKS = 9 };

/* Returns which remark it is. */
static int check_remark(const char *remark, const known *wrong)
{
    const known *c = wrong;
    const struct {
        const char *words;
        bool holds;
    } table[REMARKS] = {{"saying true", c->got == 't'},
                        {"saying false", c->got == 'f'},
                        {"neither", c->got == '?'},
                        {"only where x is the root", c->node == 0},
                        {"x has no child", c->left + c->right == 0},
                        {"by the parent", 2 * c->parent > c->n},
                        {"by a subtree", 2 * most(c->left, c->right) > c->n},
                        {"no mistake where x is the root", c->node > 0},
                        {"no mistake where x has two", !c->left || !c->right}};
    for (int i = 0; i < REMARKS; i++)
        if (strstr(remark, table[i].words) && table[i].holds)
            return i;
    fail_msg("'%s' is not true of %s", remark, c->lines);
    return 0;
}

static bool answers_as(unsigned slips)
{
    for (known *c = cases; c < cases + SURVEYED; c++)
        if (c->n > 1 && c->got != answer(slips, c))
            return false;
    return true;
}

static void check_proof(const why *reason)
{
    int (*key)(const known *) = !strcmp(reason->pattern, "ignores-x") ? same_tree
                                : !strcmp(reason->pattern, "labels")  ? same_place
                                : !strcmp(reason->pattern, "shape")   ? same_regions
                                                                      : NULL;
    assert_int_equal(reason->shown.count,
                     key ? 2 : strcmp(reason->pattern, "large") != 0 && strcmp(reason->pattern, "one-node") != 0);
    if (reason->shown.count == 0)
        return;
    const known *a = look_up(reason->shown.trials), *b = look_up(reason->shown.trials + reason->shown.count - 1);
    assert_true(a->n > 1 && a->got != a->expected && a->got == reason->got[0]);
    assert_int_equal(b->got, reason->got[reason->shown.count - 1]);
    if (key == same_tree)
        assert_true(!strncmp(a->lines, b->lines, strcspn(a->lines, "\n")) && a->expected != b->expected);
    else if (key)
        assert_true(key(a) == key(b) && a->got != b->got);
    else
        for (known *c = cases; c < cases + SURVEYED; c++)
            assert_true(c->n == 1 || c->n >= a->n || c->got == c->expected);
}

static void whatever_is_claimed_is_true(void **state)
{
    uint64_t seed = 1;
    unsigned remarks_met = 0, slips_met = 0;
    buffer patterns_met = {0};
    for (int round = 0; round < SLIPS + 60; round++) {
        unsigned slips = round < SLIPS ? 1U << round : 0;
        for (int more = round > SLIPS ? 2 + round % 2 : 0; more > 0; more--)
            slips |= 1U << random_below(&seed, SLIPS);
        why reason = why_of((fake){.slips = slips});
        for (known *c = cases; c < cases + SURVEYED; c++)
            c->got = answer(slips, c);
        assert_string_equal(reason.pattern, true_pattern());
        append(&patterns_met, "<%s>", reason.pattern);
        size_t wrong = 0;
        for (known *c = cases; c < cases + SURVEYED; c++) {
            wrong += c->got != c->expected;
            for (int i = 0; i < MOST_REMARKS && c->got != c->expected; i++)
                if (reason.remarks[i] && !strstr(reason.remarks[i], "as if") && !strstr(reason.remarks[i], "trade"))
                    remarks_met |= 1U << check_remark(reason.remarks[i], c);
        }
        assert_int_equal(reason.wrong, wrong);
        assert_int_equal(reason.of, SURVEYED);
        check_proof(&reason);
        unsigned named = 0;
        assert_ptr_equal(strchr(reason.question, '?'), strrchr(reason.question, '?'));
        const char *fact = reason.remarks[0] ? reason.remarks[0] : "";
        for (int slip = 0; slip < NAMED_SLIPS; slip++)
            named |= strstr(fact, as_if[slip]) && answers_as(1U << slip) ? 1U << slip : 0;
        assert_int_equal(named != 0, strstr(fact, "as if") != NULL);
        slips_met |= named;
        if (strstr(fact, "trade sizes")) {
            assert_true(answers_differ(same_sides) && !answers_differ(same_regions));
            slips_met |= 1U << NAMED_SLIPS;
        }
        free_why(&reason);
    }
    assert_int_equal(remarks_met, (1U << REMARKS) - 1);
    assert_int_equal(slips_met, (2U << NAMED_SLIPS) - 1);
    static const char *const all[] = {"<large>",       "<one-node>", "<constant>", "<inverted>",
                                      "<ignores-x>",   "<labels>",   "<shape>",    "<near-half>",
                                      "<parent-side>", "<children>", "<other>"};
    for (size_t i = 0; i < COUNT(all); i++)
        assert_non_null(strstr(patterns_met.text, all[i]));
    free(patterns_met.text);
}

static void nothing_is_claimed_after_a_crash_a_timeout_or_stale_state(void **state)
{
    assert_null(why_of((fake){1 << HALF_WINS, .fault = CRASH}).pattern);
    assert_null(why_of((fake){1 << HALF_WINS, .fault = TIMEOUT}).pattern);
    assert_null(why_of((fake){1 << NEVER, .stale_after = 1}).pattern);
    assert_null(why_of((fake){1 << NEVER, .stale_after = 6000}).pattern);
}

/* ---- The score ---- */

static void scoring_goes_on_after_a_crash_and_ends_after_a_few_timeouts(void **state)
{
    plan all = {0}; /* 5 shapes, each with x = 1, 2 and 3; x = 3 is never the middle node */
    assert_ok(td_make_all(3, &(td_gen_options){.ordered = true}, sink_of_plan(&all), NULL));
    close_plan(&all, false);
    const struct {
        fake solution;
        size_t right_false, right_true;
        int faults;
        unsigned points;
    } table[] = {{{0}, 5, 10, 0, 99},
                 {{.fault = CRASH}, 5, 5, 5, 50},
                 {{.fault = TIMEOUT}, 3, 3, 3, 0},
                 {{.slips = 1 << NEVER}, 5, 0, 0, 0},
                 {{.slips = 1 << INVERTS}, 0, 0, 0, 0}};
    for (size_t i = 0; i < COUNT(table); i++) {
        fake solution = table[i].solution;
        runner lent = runner_for(&solution);
        score counted = score_solution(&lent, &all);
        assert_true(counted.cases[false] == 5 && counted.cases[true] == 10);
        assert_int_equal(counted.right[false], table[i].right_false);
        assert_int_equal(counted.right[true], table[i].right_true);
        assert_int_equal(solution.faults, table[i].faults);
        assert_int_equal(points_of(&counted, false), table[i].points);
        assert_int_equal(points_of(&counted, true), i == 0 ? 100 : table[i].points);
    }
    assert_int_equal(points_of(&(score){.right = {0, 3}, .cases = {0, 4}}, false), 75);
    free_plan(&all);
}

/* ---- Growth ---- */

static void recorded_figures_get_their_class(void **state)
{
    /* In milliseconds, from a busy machine, on the last five sizes up to `nodes`. */
    static const struct {
        const char *solution;
        uint32_t nodes;
        growth_class kind;
        double times[TELLING_SIZES];
    } records[] = {
        {"C", 32767, LINEAR, {0.038, 0.078, 0.175, 0.341, 0.661}},
        {"Python, on a graph", 32767, LINEAR, {0.825, 1.912, 5.953, 15.345, 24.367}},
        {"Java, as it warms", 32767, LINEAR, {0.467, 0.820, 1.586, 2.407, 2.303}},
        {"C#, with a leap at the end", 32767, UNKNOWN_GROWTH, {0.040, 0.104, 0.217, 0.535, 3.172}},
        {"Go, as its stack grows", 32767, UNKNOWN_GROWTH, {0.062, 0.108, 0.261, 1.849, 5.577}},
        {"Go again", 32767, UNKNOWN_GROWTH, {0.049, 0.115, 0.700, 2.146, 9.970}},
        {"Java, copying lists as it warms", 8191, UNKNOWN_GROWTH, {1.138, 3.544, 2.903, 10.650, 32.485}},
        {"C, counting again", 4095, QUADRATIC, {0.258, 1.108, 4.435, 17.020, 68.532}},
        {"Python, counting again", 1023, QUADRATIC, {0.142, 1.335, 6.542, 25.913, 121.497}},
        {"Python, from every y", 1023, QUADRATIC, {0.459, 1.981, 7.207, 22.486, 105.613}},
        {"Java, counting again", 4095, QUADRATIC, {0.207, 0.739, 2.583, 9.420, 36.702}},
        {"JavaScript, counting again", 4095, QUADRATIC, {0.254, 1.145, 4.232, 19.364, 87.768}},
        {"a driver with no clock", 32767, UNKNOWN_GROWTH, {0}},
    };
    for (size_t i = 0; i < COUNT(records); i++) {
        series times = {.count = TELLING_SIZES};
        while (nodes_at(times.count - 1) < records[i].nodes)
            times.count++;
        for (size_t k = 0; k < TELLING_SIZES; k++)
            times.seconds[times.count - TELLING_SIZES + k] = records[i].times[k] / 1000;
        if (classify(&times) != records[i].kind)
            fail_msg("%s is called %s", records[i].solution, name_of_growth(classify(&times)));
    }
    assert_int_equal(classify(&(series){{1e-4, 2e-4, 4e-4, 8e-4, 16e-4}, 5}), UNKNOWN_GROWTH); /* only small trees */
    assert_int_equal(classify(&(series){{0.01, 0.04, 0.16}, 3}), UNKNOWN_GROWTH);
}

/* Its time is in step with the case's size, but in the first series it leaps on the larger trees. */
static void run_warming(void *context, batch *asked)
{
    int *starts = context;
    double size = (double)asked->trials[0].size;
    *starts += size < 30;
    bool is_first = *starts <= 5; /* each size is timed five times */
    asked->seconds[0] = size * (is_first && size > 30000 ? 5e-8 : 1e-8);
    hear(asked, 'f');
}

static void a_disturbed_series_is_taken_again(void **state)
{
    runner solution = {run_warming, NULL, no_time, no_progress, &(int){0}, false};
    assert_int_equal(measure_growth(&solution, 1).kind, LINEAR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_claimed_is_true),
        cmocka_unit_test(nothing_is_claimed_after_a_crash_a_timeout_or_stale_state),
        cmocka_unit_test(scoring_goes_on_after_a_crash_and_ends_after_a_few_timeouts),
        cmocka_unit_test(recorded_figures_get_their_class),
        cmocka_unit_test(a_disturbed_series_is_taken_again),
    };
    return cmocka_run_group_tests(tests, list_cases, NULL);
}
