/* The algorithm's steps, against a plain recursive model. */
#include "support.h"

static buffer said;

static const char *view(const td_game *game, td_view which)
{
    assert_ok(td_game_write(game, which, NULL, sink_into(&said), NULL));
    return said.text;
}

typedef struct frame {
    int node, left, right; /* -1 until it is known */
} frame;

typedef struct run {
    td_game *game;
    int x, x_left, x_right, step, depth, deepest;
    frame stack[MODEL_LIMIT];
    buffer log;
} run;

static void append_count(buffer *to, const char *key, int count)
{
    append(to, count < 0 ? ",\"%s\":null" : ",\"%s\":%d", key, count);
}

static void assert_node_has(const char *svg, const char *classes, int node)
{
    char tag[80];
    snprintf(tag, sizeof tag, "class=\"node %s\" data-node=\"%d\"", classes, node);
    assert_non_null(strstr(svg, tag));
}

/* The model has taken a step: the library's data and picture of that step must show its stack. */
static void take_step(run *at)
{
    assert_ok(td_game_set(at->game, TD_SET_STEP, (uint32_t)++at->step, NULL));
    buffer state = {0};
    append(&state, "\"stack\":[");
    for (int i = 0; i < at->depth; i++) {
        append(&state, "%s{\"node\":%d", i ? "," : "", at->stack[i].node);
        append_count(&state, "left", at->stack[i].left);
        append_count(&state, "right", at->stack[i].right);
        append(&state, "}");
    }
    append(&state, at->x_left < 0 ? "],\"kept\":null" : "],\"kept\":{\"left\":%d,\"right\":%d}", at->x_left,
           at->x_right);
    if (!strstr(view(at->game, TD_VIEW_STEP_JSON), state.text))
        fail_msg("%s lacks %s", said.text, state.text);
    free(state.text);
    const char *svg = view(at->game, TD_VIEW_SVG);
    for (int i = 0; i < at->depth; i++)
        assert_node_has(svg, i + 1 == at->depth ? "stacked current" : "stacked", at->stack[i].node);
}

static int count(run *at, const struct TreeNode *node)
{
    if (!node)
        return 0;
    frame *own = &at->stack[at->depth++];
    *own = (frame){node->val, -1, -1};
    at->deepest = at->depth > at->deepest ? at->depth : at->deepest;
    take_step(at);
    assert_int_equal(td_game_step_of(at->game, node->val), at->step);
    append(&at->log, "{\"step\":%d,\"event\":\"enter\",\"node\":%d,\"depth\":%d}\n", at->step, node->val, at->depth);
    own->left = count(at, node->left);
    own->right = count(at, node->right);
    if (node->val == at->x) {
        at->x_left = own->left;
        at->x_right = own->right;
    }
    take_step(at);
    int size = own->left + own->right + 1;
    append(&at->log,
           "{\"step\":%d,\"event\":\"return\",\"node\":%d,\"depth\":%d,\"left\":%d,\"right\":%d,\"size\":%d,\"found\":%"
           "s}\n",
           at->step, node->val, at->depth, own->left, own->right, size, node->val == at->x ? "true" : "false");
    at->depth--;
    return size;
}

static void check_run(const model *shape, const td_tree *tree, int x)
{
    run at = {.game = game_after(tree, ""), .x = x, .x_left = -1};
    assert_ok(td_game_play(at.game, x, NULL));
    int n = count(&at, shape->nodes), parent = n - at.x_left - at.x_right - 1;
    take_step(&at);
    append(&at.log,
           "{\"step\":%d,\"event\":\"verdict\",\"regions\":{\"left\":%d,\"right\":%d,\"parent\":%d},\"win\":%s,\"max_"
           "depth\":%d}\n",
           at.step, at.x_left, at.x_right, parent,
           at.x_left > n / 2 || at.x_right > n / 2 || parent > n / 2 ? "true" : "false", at.deepest);
    assert_string_equal(view(at.game, TD_VIEW_TRACE_JSON), at.log.text);
    assert_int_equal(td_game_set(at.game, TD_SET_STEP, (uint32_t)at.step + 1, NULL), TD_ERROR_ARGUMENT);
    free(at.log.text);
    td_game_free(at.game);
}

static void steps_agree_with_recursion_on_every_small_shape(void **state)
{
    for (int n = 1; n <= 7; n++) {
        for (int number = 0; number < shape_count(n); number++) {
            model shape;
            numbered_shape(&shape, n, number);
            td_tree *tree = tree_of(&shape);
            for (int x = 1; x <= n; x++)
                check_run(&shape, tree, x);
            td_tree_free(tree);
        }
    }
}

/* An SVG's first line holds its size. For text, it is the number of lines. */
static void append_size(buffer *to, const td_game *game)
{
    const char *svg = view(game, TD_VIEW_SVG);
    append(to, "%.*s", (int)strcspn(svg, "\n"), svg);
    for (const char *text = view(game, TD_VIEW_TEXT); *text; text++)
        if (*text == '\n')
            append(to, "+");
}

static void all_frames_of_a_case_have_one_size(void **state)
{
    uint64_t seed = 2;
    for (uint32_t round = 0; round < 30; round++) {
        model shape;
        random_model(&shape, 1 + (int)round, round % 2, &seed);
        td_tree *tree = tree_of(&shape);
        td_game *game = game_after(tree, "");
        assert_ok(td_game_play(game, shape.nodes[round / 2].val, NULL));
        assert_ok(td_game_set_language(game, td_language(round % 3), NULL));
        buffer first = {0}, later = {0};
        for (uint32_t step = 1; step <= 2 * td_tree_size(tree) + 1; step++) {
            assert_ok(td_game_set(game, TD_SET_STEP, step, NULL));
            later.size = 0;
            append_size(step == 1 ? &first : &later, game);
            assert_true(step == 1 || strcmp(first.text, later.text) == 0);
        }
        free(first.text);
        free(later.text);
        td_game_free(game);
        td_tree_free(tree);
    }
}

static void a_step_needs_x_and_a_number(void **state)
{
    td_tree *tree = parse(WORKED_EXAMPLE);
    td_game *game = game_after(tree, "3");
    assert_int_equal(td_game_write(game, TD_VIEW_STEP, NULL, sink_into(&said), NULL), TD_ERROR_ARGUMENT);
    assert_int_equal(td_game_step_of(game, 12), 0);
    assert_ok(td_game_set(game, TD_SET_STEP, 1, NULL));
    td_game_undo(game);
    assert_int_equal(td_game_write(game, TD_VIEW_SVG, NULL, sink_into(&said), NULL), TD_ERROR_X);
    assert_int_equal(td_game_write(game, TD_VIEW_TRACE, NULL, sink_into(&said), NULL), TD_ERROR_X);
    td_game_free(game);
    td_tree_free(tree);
}

static void marks_stand_beside_the_sizes_and_stay_text(void **state)
{
    td_tree *tree = parse("[1,2,3,4]");
    td_game *game = game_after(tree, "2");
    assert_ok(td_game_set(game, TD_SET_CALLS, 1, NULL));
    assert_ok(td_game_mark_call(game, 1, TD_CALL_WAITING, "", NULL));
    assert_ok(td_game_mark_call(game, 2, TD_CALL_CURRENT, "7", NULL));
    assert_ok(td_game_mark_call(game, 3, TD_CALL_DONE, "<b>", NULL));
    assert_ok(td_game_mark_call(game, 4, TD_CALL_DONE, "1", NULL));
    assert_int_equal(td_game_mark_call(game, 5, TD_CALL_DONE, "", NULL), TD_ERROR_ARGUMENT);
    const char *captions[] = {"*1#4", "{(2)}=7#2", "3=...#1", "4=1#1"};
    for (int i = 0; i < 4; i++)
        assert_non_null(strstr(view(game, TD_VIEW_TEXT), captions[i]));
    assert_non_null(strstr(view(game, TD_VIEW_DOT), "=7"));
    const char *differs = strstr(view(game, TD_VIEW_SVG), "returned differs");
    assert_true(differs && !strstr(differs + 1, "returned differs"));
    assert_ok(td_game_set(game, TD_SET_CALLS, 1, NULL));
    assert_null(strstr(view(game, TD_VIEW_TEXT), "=7"));
    td_game_free(game);
    td_tree_free(tree);
}

static void many_calls_on_a_level_fit_a_narrow_picture(void **state)
{
    td_tree *tree = parse("[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]");
    td_game *game = game_after(tree, "2");
    assert_ok(td_game_set(game, TD_SET_CALLS, 1, NULL));
    for (int node = 1; node <= 15; node++)
        assert_ok(td_game_mark_call(game, node, TD_CALL_CURRENT, "", NULL));
    buffer picture = {0};
    assert_ok(td_game_write(game, TD_VIEW_TEXT, &(td_style){.columns = 60}, sink_into(&picture), NULL));
    assert_non_null(strstr(picture.text, "{10}#1{11}#1"));
    free(picture.text);
    td_game_free(game);
    td_tree_free(tree);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_agree_with_recursion_on_every_small_shape),
        cmocka_unit_test(all_frames_of_a_case_have_one_size),
        cmocka_unit_test(a_step_needs_x_and_a_number),
        cmocka_unit_test(marks_stand_beside_the_sizes_and_stay_text),
        cmocka_unit_test(many_calls_on_a_level_fit_a_narrow_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
