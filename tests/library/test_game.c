#include "oracle.h"

static oracle search;
static bool visited[COUNT(search.known)][2];

static unsigned mask_of(const td_game *game, td_list list)
{
    int32_t labels[ORACLE_LIMIT];
    uint32_t count = td_game_list(game, list, labels);
    unsigned mask = 0;
    for (uint32_t i = 0; i < count; i++) {
        assert_true(i == 0 || labels[i - 1] < labels[i]);
        mask |= 1U << (labels[i] - 1);
    }
    return mask;
}

static void check_finish(const td_game *game, board now, uint32_t value)
{
    int32_t line[ORACLE_LIMIT];
    uint32_t count = td_game_list(game, TD_LIST_FINISH, line);
    for (uint32_t i = 0; i < count; i++) {
        now = oracle_pass(&search, now);
        assert_true(oracle_moves(&search, now) >> (line[i] - 1) & 1);
        now = oracle_play(now, line[i] - 1);
        assert_int_equal(oracle_value(&search, now), value);
    }
    assert_int_equal(now.red | now.blue, (1U << search.n) - 1);
}

static unsigned check_position(const td_game *game, board before_pass)
{
    board now = oracle_pass(&search, before_pass);
    unsigned legal = oracle_moves(&search, now), optimal = 0;
    uint32_t value = oracle_value(&search, now);
    for (int node = 0; node < search.n; node++)
        optimal |= (unsigned)((legal >> node & 1) && oracle_value(&search, oracle_play(now, node)) == value) << node;

    td_position position = td_game_position(game);
    assert_int_equal(position.turn, !legal ? TD_NOBODY : now.blue_next ? TD_BLUE : TD_RED);
    assert_int_equal(position.passed, legal && now.blue_next != before_pass.blue_next);
    assert_int_equal(position.blue, value);
    assert_int_equal(position.red, (uint32_t)search.n - value);
    assert_true(legal ? optimal >> (position.hint - 1) & 1 : position.hint == TD_NONE);
    assert_int_equal(mask_of(game, TD_LIST_LEGAL), legal);
    assert_int_equal(mask_of(game, TD_LIST_OPTIMAL), optimal);
    return legal;
}

static void explore(td_game *game, board before_pass)
{
    bool *seen = &visited[search.base3[before_pass.red] + 2 * search.base3[before_pass.blue]][before_pass.blue_next];
    if (*seen)
        return;
    *seen = true;
    unsigned legal = check_position(game, before_pass);
    board now = oracle_pass(&search, before_pass);
    uint32_t value = oracle_value(&search, now), played = td_game_position(game).played;
    check_finish(game, now, value);
    for (int node = 0; node < search.n; node++) {
        assert_int_equal(td_game_play(game, node + 1, NULL), legal >> node & 1 ? TD_OK : TD_ERROR_MOVE);
        if (!(legal >> node & 1))
            continue;
        td_move move = td_game_move(game, played);
        assert_int_equal(move.node, node + 1);
        assert_int_equal(move.player, now.blue_next ? TD_BLUE : TD_RED);
        assert_int_equal(move.lost, abs((int)oracle_value(&search, oracle_play(now, node)) - (int)value));
        explore(game, oracle_play(now, node));
        assert_true(td_game_undo(game));
    }
    check_position(game, before_pass); /* undoing restored it */
}

static void check_replies(td_game *game)
{
    unsigned safe = 0;
    for (int x = 0; x < search.n; x++) {
        board opening = oracle_play((board){0}, x);
        safe |= (unsigned)(2 * oracle_value(&search, opening) <= (uint32_t)search.n) << x;
        td_reply replies[ORACLE_LIMIT];
        assert_ok(td_game_play(game, x + 1, NULL));
        assert_int_equal(td_game_replies(game, replies), search.n - 1);
        for (int i = 0; i < search.n - 1; i++) {
            assert_int_equal(replies[i].y, i + 1 + (i >= x));
            assert_int_equal(replies[i].blue, oracle_value(&search, oracle_play(opening, replies[i].y - 1)));
        }
        td_game_undo(game);
    }
    assert_int_equal(mask_of(game, TD_LIST_SAFE_OPENINGS), safe);
}

static void every_position_agrees_with_exhaustive_search(void **state)
{
    for (int n = 1; n <= 8; n++) {
        for (int number = 0; number < shape_count(n); number++) {
            model shape;
            numbered_shape(&shape, n, number);
            oracle_start(&search, &shape);
            memset(visited, 0, sizeof visited);
            td_tree *tree = tree_of(&shape);
            td_game *game = game_after(tree, "");
            explore(game, (board){0});
            check_replies(game);
            assert_false(td_game_undo(game));
            td_game_free(game);
            td_tree_free(tree);
        }
    }
}

static void a_bad_list_of_moves_says_why_and_changes_nothing(void **state)
{
    static const char *const cases[][2] = {
        {"1,4,5", "move 3 is illegal: 5 touches no blue node"},
        {"1 4 4", "move 3 is illegal: 4 is already red"},
        {"2", "move 1 is illegal: 2 is already red"},
        {"[1, 77]", "move 2 is illegal: 77 is not in the tree"},
        {"1,4,3,5,1", "move 5 is illegal: 1 is already blue, and the game is over"},
        {"1,pass", "move 2 is 'pass'"},
        {"1，4、5", "move 3 is illegal: 5 touches no blue node"},
        {"1，，4", "move 2 is ''"},
        {"1,,4", "move 2 is ''"},
        {"4294967297", "move 1 is '4294967297'"},
        {"1,\033", "move 2 is '\\x1b'"},
    };
    td_tree *tree = parse("[1,2,3,4,5]");
    td_game *game = game_after(tree, "2");
    for (size_t i = 0; i < COUNT(cases); i++) {
        td_error error;
        assert_int_equal(td_game_play_text(game, cases[i][0], strlen(cases[i][0]), &error), TD_ERROR_MOVE);
        assert_non_null(strstr(error.message, cases[i][1]));
        assert_int_equal(td_game_position(game).played, 1);
    }
    td_game_free(game);
    td_tree_free(tree);
}

static void among_equal_moves_the_hint_heads_for_the_opponent(void **state)
{
    td_tree *tree = parse(WORKED_EXAMPLE);
    td_game *game = game_after(tree, "3,5"); /* the gap is 1 and 2, so 6 and 7 would do as well */
    assert_int_equal(td_game_position(game).hint, 1);
    td_game_free(game);
    td_tree_free(tree);
}

/* Two copies of a game: in one the computer responds, and in the other every hint is played for it. */
static void the_computer_plays_the_hints_and_undo_finds_the_person(void **state)
{
    uint64_t seed = 11;
    for (int round = 0; round < 200; round++) {
        model shape;
        random_model(&shape, 1 + round % 40, false, &seed);
        td_tree *tree = tree_of(&shape);
        td_game *game = game_after(tree, ""), *copy = game_after(tree, "");
        td_player computer = round % 3 == 0 ? TD_NOBODY : round % 3 == 1 ? TD_RED : TD_BLUE;
        assert_ok(td_game_set(game, TD_SET_COMPUTER, computer, NULL));
        for (int32_t point = TD_NONE, legal[MODEL_LIMIT];;) {
            td_game_respond(game);
            td_position now = td_game_position(copy);
            for (; now.turn != TD_NOBODY && now.turn == computer; now = td_game_position(copy)) {
                assert_int_equal(td_game_move(game, now.played).node, now.hint);
                assert_ok(td_game_play(copy, now.hint, NULL));
            }
            assert_int_equal(td_game_position(game).played, now.played);
            assert_int_equal(td_game_undo_point(game), point);
            if (now.turn == TD_NOBODY)
                break;
            int32_t move = legal[random_below(&seed, td_game_list(game, TD_LIST_LEGAL, legal))];
            assert_ok(td_game_play(game, move, NULL));
            assert_ok(td_game_play(copy, move, NULL));
            point = (int32_t)now.played;
        }
        assert_int_equal(td_game_set(game, TD_SET_COMPUTER, 3, NULL), TD_ERROR_ARGUMENT);
        assert_int_equal(td_game_set(game, (td_setting)99, 0, NULL), TD_ERROR_ARGUMENT);
        td_game_free(game);
        td_game_free(copy);
        td_tree_free(tree);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_computer_plays_the_hints_and_undo_finds_the_person),
        cmocka_unit_test(every_position_agrees_with_exhaustive_search),
        cmocka_unit_test(a_bad_list_of_moves_says_why_and_changes_nothing),
        cmocka_unit_test(among_equal_moves_the_hint_heads_for_the_opponent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
