/* Fails allocation 1, 2, 3... in turn across the public API, and then reads and writes likewise.
 * The linker sends the library's allocations here. */
#include "agree.h"
#include "support.h"

typedef enum resource { MEMORY, READS, WRITES } resource;

static struct {
    resource failing;
    long countdown; /* the use that fails is the one that takes this to 0 */
    long live;
} fault;

static bool fails(resource used)
{
    return used == fault.failing && --fault.countdown == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void __real_free(void *old);

void *__wrap_malloc(size_t size)
{
    return fails(MEMORY) ? NULL : (fault.live++, __real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails(MEMORY) ? NULL : (fault.live++, __real_calloc(count, size));
}

void *__wrap_realloc(void *old, size_t size)
{
    return fails(MEMORY) ? NULL : (fault.live += !old, __real_realloc(old, size));
}

void __wrap_free(void *old)
{
    fault.live -= old != NULL;
    __real_free(old);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static bool write_or_fail(void *context, const char *bytes, size_t size)
{
    return !fails(WRITES);
}

static const td_sink sink = {write_or_fail, NULL};
static td_source sound_source;

static ptrdiff_t read_or_fail(void *context, void *bytes, size_t size)
{
    return fails(READS) ? -1 : sound_source.read(context, bytes, size);
}

static ptrdiff_t read_at_or_fail(void *context, void *bytes, size_t size, uint64_t offset)
{
    /* Only the guess at x reads so little, and it may fail without harm. */
    return size > 64 && fails(READS) ? -1 : sound_source.read_at(context, bytes, size, offset);
}

/* What exists before any failure, and must still work after it. */
static model shape;
static td_tree *tree;
static td_game *game;
static buffer long_input;

typedef td_status operation(int variant, td_error *error);

static void fail_each_use(operation *run, int variants)
{
    static const td_status codes[] = {[MEMORY] = TD_ERROR_MEMORY, [READS] = TD_ERROR_READ, [WRITES] = TD_ERROR_WRITE};
    for (int variant = 0; variant < variants; variant++) {
        long failures = 0;
        for (resource failing = 0; failing < COUNT(codes); failing++) {
            for (long use = 1;; use++, failures++) {
                td_error error = {0};
                long live = fault.live;
                fault.failing = failing;
                fault.countdown = use;
                td_status status = run(variant, &error);
                bool happened = fault.countdown <= 0;
                fault.countdown = -1;
                assert_int_equal(fault.live, live);
                assert_int_equal(status, happened ? codes[failing] : TD_OK);
                if (!happened)
                    break;
                assert_int_equal(error.code, status);
                assert_int_equal(td_game_position(game).played, 2);
            }
        }
        assert_true(failures > 0);
    }
}

static td_status build(int variant, td_error *error)
{
    int32_t items[2 * MODEL_LIMIT + 1];
    td_tree *built = tree;
    td_status status =
        variant == 0   ? td_tree_from_text(WORKED_EXAMPLE, strlen(WORKED_EXAMPLE), TD_LAYOUT_HEAP, &built, error)
        : variant == 1 ? td_tree_from_nodes(shape.nodes, &built, error)
                       : td_tree_from_array(items, model_list(&shape, TD_LAYOUT_PREORDER, items, COUNT(items)),
                                            TD_LAYOUT_PREORDER, &built, error);
    assert_int_equal(built == NULL, status != TD_OK);
    td_tree_free(built);
    return status;
}

static td_status solve_and_write(int variant, td_error *error)
{
    td_verdict verdict;
    td_game *other = NULL;
    td_status status = td_solve_nodes(shape.nodes, shape.n, shape.nodes[5].val, &verdict, error);
    status = status ? status : td_verdict_write(&verdict, sink, error);
    status = status ? status : td_tree_write(tree, sink, error);
    status = status ? status : td_game_new(tree, &other, error);
    td_game_free(other);
    return status;
}

static const td_view views[] = {
    TD_VIEW_TEXT,   TD_VIEW_SVG,       TD_VIEW_DOT,         TD_VIEW_TURN,    TD_VIEW_HINT,      TD_VIEW_LAST_MOVE,
    TD_VIEW_REVIEW, TD_VIEW_VERDICT,   TD_VIEW_EXPLANATION, TD_VIEW_JSON,    TD_VIEW_TRACE,     TD_VIEW_TRACE_JSON,
    TD_VIEW_STEP,   TD_VIEW_STEP_JSON, TD_VIEW_NEWS,        TD_VIEW_REFUSAL, TD_VIEW_MOVES_JSON};

static td_status write_view(int variant, td_error *error)
{
    bool stepping = views[variant] == TD_VIEW_STEP || views[variant] == TD_VIEW_STEP_JSON;
    assert_ok(td_game_set(game, TD_SET_STEP, stepping ? 5 : 0, NULL));
    return td_game_write(game, views[variant], NULL, sink, error);
}

static td_status write_sentence(int variant, td_error *error)
{
    return td_sentence_write("th", "Node {x} is new.", (const char *const[]){"x", "3", NULL}, 8, sink, error);
}

static td_status generate(int variant, td_error *error)
{
    return variant == 0   ? td_generate(999, 3, NULL, sink, error)
           : variant == 1 ? td_generate_all(7, NULL, sink, error)
                          : td_generate_suite(0, sink, error);
}

static bool drop(void *context, td_case made, const char *name)
{
    td_tree_free(made.tree);
    return true;
}

static td_status make(int variant, td_error *error)
{
    td_case_sink trees = {drop, NULL};
    return variant == 0   ? td_make(99, 3, NULL, trees, error)
           : variant == 1 ? td_make_all(3, NULL, trees, error)
                          : td_make_suite(0, 101, trees, error);
}

static td_status ask(int variant, td_error *error)
{
    td_question asked;
    td_case made;
    uint32_t right;
    td_status status = td_make_question(42, (uint32_t)variant, &asked, &made, &right, error);
    assert_int_equal(made.tree != NULL, status == TD_OK);
    td_tree_free(made.tree);
    return status;
}

static bool is_not_tiny(void *context, const td_case *candidate)
{
    return td_tree_size(candidate->tree) >= 5;
}

static td_status shrink(int variant, td_error *error)
{
    td_case failing = {.x = 3};
    td_status status = td_tree_from_text(WORKED_EXAMPLE, strlen(WORKED_EXAMPLE), TD_LAYOUT_LEVEL, &failing.tree, error);
    status = status ? status : td_shrink(&failing, is_not_tiny, NULL, error);
    td_verdict verdict;
    assert_true(!failing.tree || td_solve(failing.tree, failing.x, &verdict, NULL) == TD_OK);
    td_tree_free(failing.tree);
    return status;
}

static td_status read_cases(int variant, td_error *error)
{
    static const char mixed[] = "root = [1,2,3,4,5,6,7,8,9,10,11,12,13], x = 12\n{\"root\":[2000000000,12],\"x\":12}\n"
                                "1 2 12\n3 12\n[1,2,12]\n3\n12\n";
    static const char utf16[] = "\xff\xfe[\0"
                                "1\0,\0"
                                "1\0"
                                "2\0]\0 \0"
                                "2\0 \0"
                                "1\0"
                                "2\0";
    const feed feeds[] = {{mixed, sizeof mixed - 1, 0, 1, 0},
                          {utf16, sizeof utf16 - 1, 0, 1, 0},
                          {long_input.text, long_input.size, 0, 100000, 0}};
    feed input = feeds[variant % 3];
    int consumer = variant / 3;
    sound_source = feed_source(&input, true);
    td_reader *reader = NULL;
    td_read_options options = {.layout = consumer == 3 ? TD_LAYOUT_HEAP : TD_LAYOUT_DEFAULT};
    td_status status =
        td_reader_new((td_source){read_or_fail, read_at_or_fail, input.size, &input}, &options, &reader, error);
    while (status == TD_OK || status == TD_ERROR_INVALID) {
        td_case next = {.x = 12};
        td_verdict verdict = {.x = 12};
        status = consumer == 0   ? td_read_case(reader, &next, error)
                 : consumer == 1 ? td_read_audit(reader, 100, error)
                                 : td_read_verdict(reader, &verdict, error);
        assert_true(status != TD_OK || (next.x == 12 && verdict.x == 12)); /* never an x cut short */
        td_tree_free(next.tree);
    }
    td_reader_free(reader);
    return status == TD_END ? TD_OK : status;
}

static void every_failure_is_reported_and_leaks_nothing(void **state)
{
    uint64_t seed = 4;
    random_model(&shape, 120, true, &seed);
    tree = tree_of(&shape);
    game = game_after(tree, "");
    assert_ok(td_game_play(game, shape.nodes[0].val, NULL));
    assert_ok(td_game_play(game, shape.nodes[9].val, NULL));
    /* A list of several windows whose x cannot be guessed, and a look ahead that outgrows the buffer. */
    for (int label = 0; label < 40000; label++)
        append(&long_input, "%s%d", label ? "," : "[", label);
    append(&long_input, "] 40000 12\n[");
    for (int i = 0; i < 200; i++)
        append(&long_input, "%1000s", "");
    append(&long_input, "12] 1 12 # 99\n");

    fail_each_use(build, 3);
    fail_each_use(solve_and_write, 1);
    assert_int_equal(td_game_play(game, shape.nodes[0].val, NULL), TD_ERROR_MOVE); /* a refusal to tell of */
    fail_each_use(write_view, COUNT(views));
    assert_ok(td_game_set(game, TD_SET_WIDTH, 1280, NULL));
    assert_ok(td_game_set(game, TD_SET_HEIGHT, 720, NULL));
    fail_each_use(write_view, COUNT(views));
    fail_each_use(write_sentence, 1);
    fail_each_use(generate, 3);
    fail_each_use(make, 3);
    fail_each_use(ask, 2);
    fail_each_use(shrink, 1);
    fail_each_use(read_cases, 3 * 4);

    td_verdict verdict;
    td_regions regions = model_regions(&shape, 9);
    assert_ok(td_solve(tree, shape.nodes[9].val, &verdict, NULL));
    assert_memory_equal(&verdict.regions, &regions, sizeof regions);
    td_game_free(game);
    td_tree_free(tree);
    free(long_input.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_failure_is_reported_and_leaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
