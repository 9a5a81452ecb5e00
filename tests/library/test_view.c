#include "support.h"

static buffer page;

static const char *view(const td_game *game, td_view which, td_style style)
{
    assert_ok(td_game_write(game, which, &style, sink_into(&page), NULL));
    return page.text;
}

static void assert_view_has(const char *list, const char *moves, td_view which, const char *part)
{
    td_tree *tree = parse(list);
    td_game *game = game_after(tree, moves);
    if (!strstr(view(game, which, (td_style){0}), part))
        fail_msg("%s lacks %s", page.text, part);
    td_game_free(game);
    td_tree_free(tree);
}

static int number_after(const char *text, const char *key)
{
    return (int)strtol(strstr(text, key) + strlen(key), NULL, 10);
}

typedef struct box {
    int left, right, y;
} box;

static box svg_box(const char *svg, int label)
{
    char key[32];
    snprintf(key, sizeof key, "data-node=\"%d\"", label);
    const char *node = strstr(svg, key);
    assert_non_null(node);
    assert_null(strstr(node + 1, key));
    int left = number_after(node, " x=\"");
    return (box){left, left + number_after(node, " width=\""), number_after(node, " y=\"")};
}

static void check_svg(const model *tree, const char *svg)
{
    assert_in_range(number_after(svg, " width=\""), 1, 4000);
    box boxes[MODEL_LIMIT];
    for (int i = 0; i < tree->n; i++)
        boxes[i] = svg_box(svg, tree->nodes[i].val);
    for (int i = 0; i < tree->n; i++) {
        for (int j = 0; j < i; j++)
            assert_true(abs(boxes[i].y - boxes[j].y) >= 50 || boxes[i].right < boxes[j].left ||
                        boxes[j].right < boxes[i].left);
        const struct TreeNode *children[] = {tree->nodes[i].left, tree->nodes[i].right};
        for (int side = 0; side < 2; side++) {
            if (!children[side])
                continue;
            box child = boxes[children[side] - tree->nodes];
            int lean = (child.left + child.right - boxes[i].left - boxes[i].right) / 2;
            assert_true(child.y > boxes[i].y && (side ? lean : -lean) >= 20);
        }
    }
}

/* Labels that ran together or were lost would leave some label missing. */
static void check_text(const model *tree, const char *text, size_t columns)
{
    bool seen[MODEL_LIMIT] = {false};
    for (const char *at = text, *line = text; *at;) {
        assert_true(*at == '\n' || (*at >= ' ' && *at <= '~' && (size_t)(at - line) < columns));
        line = *at == '\n' ? at + 1 : line;
        char *end = NULL;
        long label = *at >= '0' && *at <= '9' ? strtol(at, &end, 10) : -1;
        for (int i = 0; end && i < tree->n; i++)
            seen[i] |= tree->nodes[i].val == label && (at == text || !strchr(":#", at[-1]));
        assert_true(!end || (size_t)(end - line) <= columns);
        at = end ? end : at + 1;
    }
    for (int i = 0; i < tree->n; i++)
        assert_true(seen[i]);
}

static void pictures_of_random_trees_fit_and_never_overlap(void **state)
{
    uint64_t seed = 3;
    for (int round = 0; round < 400; round++) {
        model shape;
        random_model(&shape, round % 4 ? 99 : 1 + (int)random_below(&seed, 30), round % 3 == 0, &seed);
        td_tree *tree = tree_of(&shape);
        td_game *game = game_after(tree, "");
        for (uint32_t moves = random_below(&seed, 4); moves > 0; moves--)
            td_game_play(game, shape.nodes[random_below(&seed, (uint32_t)shape.n)].val, NULL);
        td_style style = {.columns = round % 2 ? 100 : 32 + random_below(&seed, 200), .scores = round % 5 == 0};
        assert_ok(td_game_set(game, TD_SET_SIZES, round % 7 == 0, NULL));
        check_svg(&shape, view(game, TD_VIEW_SVG, style));
        check_text(&shape, view(game, TD_VIEW_TEXT, style), style.columns);
        td_game_free(game);
        td_tree_free(tree);
    }
}

static void the_widest_tree_of_the_longest_labels_fits_a_slide(void **state)
{
    model shape = {.n = 99};
    for (int i = 0; i < 99; i++)
        shape.nodes[i] = (struct TreeNode){INT32_MAX - i, i < 49 ? &shape.nodes[2 * i + 1] : NULL,
                                           i < 49 ? &shape.nodes[2 * i + 2] : NULL};
    td_tree *tree = tree_of(&shape);
    td_game *game = game_after(tree, "");
    check_svg(&shape, view(game, TD_VIEW_SVG, (td_style){0}));
    td_game_free(game);
    td_tree_free(tree);
}

/* Whether the line from a to b comes within a node's radius of either round end of c. All three have one width. */
static bool runs_through(box a, box b, box c)
{
    int64_t dx = b.left - a.left, dy = b.y - a.y, cy = c.y - a.y, length = dx * dx + dy * dy;
    if ((c.left == a.left && c.y == a.y) || (c.left == b.left && c.y == b.y))
        return false;
    for (int end = -1; end <= 1; end += 2) {
        int64_t cx = c.left - a.left + end * (c.right - c.left - 34) / 2;
        int64_t along = cx * dx + cy * dy, across = cx * dy - cy * dx;
        if (along > 0 && along < length && across * across < length * 17 * 17)
            return true;
    }
    return false;
}

static void check_fit(const model *tree, const char *svg, int width, int height, bool bare)
{
    assert_int_equal(number_after(svg, " width=\""), width);
    assert_int_equal(number_after(svg, " height=\""), height);
    char *rest = strstr(svg, "viewBox=\"") + strlen("viewBox=\"");
    double view_box[4];
    for (int i = 0; i < 4; i++)
        view_box[i] = strtod(rest, &rest);
    double scale = width / view_box[2], left = -view_box[0] * scale, top = -view_box[1] * scale;
    if (!bare) {
        left = strtod(strstr(svg, "translate(") + strlen("translate("), &rest);
        top = strtod(rest, NULL);
        scale = strtod(strstr(svg, "scale(") + strlen("scale("), NULL);
    }
    assert_true(scale * number_after(strstr(svg, "class=\"label\""), "font-size=\"") >= 12);
    box boxes[MODEL_LIMIT] = {0};
    for (int i = 0; i < tree->n; i++)
        boxes[i] = svg_box(svg, tree->nodes[i].val);
    for (int i = 0; i < tree->n; i++) {
        box node = boxes[i];
        assert_true(left + scale * node.left > 0 && left + scale * node.right < width);
        assert_true(top + scale * node.y > 0 && top + scale * (node.y + 34) < height);
        const struct TreeNode *children[] = {tree->nodes[i].left, tree->nodes[i].right};
        for (int j = 0; j < tree->n; j++) {
            int dx = boxes[j].left - node.left, dy = boxes[j].y - node.y;
            assert_true(i == j || dx * dx + dy * dy >= 38 * 38);
            for (int side = 0; side < 2; side++) {
                assert_true(children[side] != &tree->nodes[j] || (dy > 0 && (side ? dx : -dx) > 0));
                assert_false(children[side] && runs_through(node, boxes[children[side] - tree->nodes], boxes[j]));
            }
        }
    }
}

/* Each node goes below one of the last few: one gives a chain, and many give a bush. */
static void grow(model *tree, int n, uint32_t few, uint32_t lean, uint64_t *seed)
{
    *tree = (model){.n = n, .nodes = {{.val = 1}}};
    for (int i = 1; i < n;) {
        struct TreeNode *parent = &tree->nodes[i - 1 - (int)random_below(seed, few < (uint32_t)i ? few : (uint32_t)i)];
        struct TreeNode **link = random_below(seed, lean) ? &parent->left : &parent->right;
        if (!*link) {
            *link = &tree->nodes[i++];
            (*link)->val = i;
        }
    }
}

static void any_31_nodes_fit_a_slide_and_the_page_legibly(void **state)
{
    uint64_t seed = 5;
    for (uint32_t round = 0; round < 600; round++) {
        model shape;
        grow(&shape, 31, round % 7 ? 1 + round % 4 : 31, round % 5 ? 2 : 40, &seed);
        bool long_labels = round >= 300; /* these are promised only the slide */
        for (int i = 0; long_labels && i < shape.n; i++)
            shape.nodes[i].val += 9000;
        td_tree *tree = tree_of(&shape);
        td_game *game = game_after(tree, long_labels ? "9007" : "7");
        assert_ok(td_game_set(game, TD_SET_STEP, round % 3 ? 0 : 63, NULL));
        for (uint32_t bare = 0; bare <= !long_labels; bare++) {
            int width = bare ? 750 : 1280, height = bare ? 460 : 720;
            assert_ok(td_game_set(game, TD_SET_BARE, bare, NULL));
            assert_ok(td_game_set(game, TD_SET_WIDTH, (uint32_t)width, NULL));
            assert_ok(td_game_set(game, TD_SET_HEIGHT, (uint32_t)height, NULL));
            check_fit(&shape, view(game, TD_VIEW_SVG, (td_style){.scores = true}), width, height, bare);
        }
        td_game_free(game);
        td_tree_free(tree);
    }
}

static void the_last_step_of_the_example_takes_a_line_a_sentence_in_80_columns(void **state)
{
    td_tree *tree = parse(WORKED_EXAMPLE);
    for (int wins = 0; wins <= 1; wins++) {
        td_game *game = game_after(tree, wins ? "3" : "2");
        assert_ok(td_game_set(game, TD_SET_STEP, 23, NULL));
        assert_null(strstr(strstr(view(game, TD_VIEW_STEP, (td_style){.columns = 80}), "The search"), "\n "));
        td_game_free(game);
    }
    td_tree_free(tree);
}

static void a_score_is_what_playing_that_move_gives(void **state)
{
    uint64_t seed = 7;
    for (int round = 0; round < 100; round++) {
        model shape;
        grow(&shape, 2 + round % 12, 2, 2, &seed);
        td_tree *tree = tree_of(&shape);
        td_game *game = game_after(tree, "");
        assert_ok(td_game_set(game, TD_SET_SCORE_MOVES, 1, NULL));
        assert_non_null(strstr(view(game, TD_VIEW_TEXT, (td_style){.scores = true}), "is the next move"));
        int32_t legal[MODEL_LIMIT];
        for (uint32_t count; (count = td_game_list(game, TD_LIST_LEGAL, legal)) > 0;) {
            const char *svg = view(game, TD_VIEW_SVG, (td_style){.scores = true});
            for (int32_t label = 1; label <= shape.n; label++) {
                char key[32];
                snprintf(key, sizeof key, "data-node=\"%d\"", label);
                const char *node = strstr(svg, key), *score = strstr(node, "class=\"score\"");
                bool scored = score && score < strchr(node, '\n');
                assert_int_equal(td_game_play(game, label, NULL) == TD_OK, scored);
                if (scored) {
                    assert_int_equal(number_after(strstr(score, "<text"), ">"), td_game_position(game).blue);
                    td_game_undo(game);
                }
            }
            assert_ok(td_game_play(game, legal[random_below(&seed, count)], NULL));
        }
        td_game_free(game);
        td_tree_free(tree);
    }
}

static void the_review_as_data_has_the_pass(void **state)
{
    assert_view_has("[1,2,3,4,5]", "2,4,1,3,5", TD_VIEW_MOVES_JSON,
                    "{\"number\":3,\"player\":\"blue\",\"node\":null,\"lost\":0,\"best\":null,"
                    "\"says\":\"Blue has no move and must pass.\"},{\"number\":3,\"player\":\"red\",\"node\":3,");
    assert_null(strstr(strstr(page.text, "must pass") + 1, "must pass"));
    assert_non_null(strstr(page.text, "{\"number\":1,\"player\":\"blue\",\"node\":4,\"lost\":1,\"best\":1,"));
    assert_view_has("[1]", "", TD_VIEW_MOVES_JSON, "[]\n");
}

static void text_shows_sides_and_owners_without_colour(void **state)
{
    assert_view_has("[1,2,3,4,null,null,5]", "2,3,1", TD_VIEW_TEXT,
                    "    (1)\n"
                    "   .-+-.\n"
                    "  (2) [3]\n"
                    " .-+   +-.\n"
                    " 4       5\n");
    assert_view_has(WORKED_EXAMPLE, "3,2,1", TD_VIEW_TEXT, "In move order: (3) [2] (1)");
    assert_view_has(WORKED_EXAMPLE, "3,2", TD_VIEW_SVG, "data-node=\"2\" data-owner=\"blue\"");
    assert_view_has(WORKED_EXAMPLE, "3", TD_VIEW_SVG, "parent side: 8");
}

static void sentences_tell_the_story(void **state)
{
    assert_view_has(WORKED_EXAMPLE, "3", TD_VIEW_VERDICT,
                    "Best reply: 1 (blue 8, red 3). Also winning: 2, 4 and 5 (blue 7, red 4).");
    assert_view_has(WORKED_EXAMPLE, "3", TD_VIEW_VERDICT, "Red could have won by opening at 2.");
    assert_view_has("[1,2,3]", "1", TD_VIEW_VERDICT, "Best reply: 2 or 3 (blue 1, red 2).");
    assert_view_has("[1,2,null,3,null,4]", "1", TD_VIEW_VERDICT, "Red could have drawn by opening at 2 or 3.");
    assert_view_has("[1,2,null,3,null,4]", "2", TD_VIEW_VERDICT, "opening at 3 draws too");
    assert_view_has("[7]", "7", TD_VIEW_EXPLANATION, "is the whole tree");
    assert_view_has("[1,2,3,4,5]", "2,4,1", TD_VIEW_TURN, "Blue has no move and must pass.\nRed to move: 3 or 5.");
    assert_view_has("[1,2,3,4,5]", "2,1,4,3,5", TD_VIEW_TURN, "blue 2, red 3: red wins");
    assert_view_has(WORKED_EXAMPLE, "3,2,6", TD_VIEW_REVIEW, "2. Red takes 6, which costs 1 node; 1 was best.");
    assert_view_has(WORKED_EXAMPLE, "3,2", TD_VIEW_HINT, "Try 1:");
    assert_view_has(WORKED_EXAMPLE, "3", TD_VIEW_LAST_MOVE, "Red opens at 3, which costs 4 nodes; 2 was best.");
}

static void large_trees_get_words_but_no_picture(void **state)
{
    buffer list = {0};
    assert_ok(td_generate(TD_MAX_DRAWN + 1, 1, &(td_gen_options){.shape = TD_SHAPE_PATH, .ordered = true},
                          sink_into(&list), NULL));
    td_tree *tree = parse(list.text);
    td_game *game = game_after(tree, "1,2001");
    for (int32_t move = 2; move < 100; move++) {
        assert_ok(td_game_play(game, move, NULL));
        assert_ok(td_game_play(game, 2002 - move, NULL));
    }
    assert_int_equal(td_game_write(game, TD_VIEW_SVG, NULL, sink_into(&page), NULL), TD_ERROR_LIMIT);
    assert_in_range(strlen(view(game, TD_VIEW_EXPLANATION, (td_style){0})), 200, 1500);
    td_game_free(game);
    td_tree_free(tree);
    free(list.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_of_random_trees_fit_and_never_overlap),
        cmocka_unit_test(the_widest_tree_of_the_longest_labels_fits_a_slide),
        cmocka_unit_test(any_31_nodes_fit_a_slide_and_the_page_legibly),
        cmocka_unit_test(the_last_step_of_the_example_takes_a_line_a_sentence_in_80_columns),
        cmocka_unit_test(a_score_is_what_playing_that_move_gives),
        cmocka_unit_test(the_review_as_data_has_the_pass),
        cmocka_unit_test(text_shows_sides_and_owners_without_colour),
        cmocka_unit_test(sentences_tell_the_story),
        cmocka_unit_test(large_trees_get_words_but_no_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
