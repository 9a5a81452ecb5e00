#include "arguments.h"
#include "input.h"
#include "output.h"
#include "text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_NODES = 15, LONGEST_LINE = 128 };

typedef struct table {
    const td_tree *tree;
    td_game *game;
    td_player computer; /* TD_NOBODY when two people play */
    uint32_t given;     /* the moves that came with the case, and cannot be undone */
} table;

static void show(const table *at, td_view view)
{
    td_style style = output_style();
    style.no_spoilers = view != TD_VIEW_REVIEW;
    must(td_game_write(at->game, view, &style, output_sink(), NULL));
}

static void let_computer_move(const table *at)
{
    bool pass_told = false;
    for (td_position now = td_game_position(at->game); now.turn != TD_NOBODY && now.turn == at->computer;
         now = td_game_position(at->game)) {
        if (now.passed && !pass_told)
            print("You have no move and must pass.\n");
        pass_told = now.passed;
        must(td_game_play(at->game, now.hint, NULL));
        show(at, TD_VIEW_LAST_MOVE);
    }
}

/* Takes back the last move that a person made, and the computer's replies to it. */
static bool undo(const table *at)
{
    uint32_t played = td_game_position(at->game).played, keep = played;
    while (keep > at->given && td_game_move(at->game, keep - 1).player == at->computer)
        keep--;
    if (keep == at->given) {
        print("There is no move of yours to undo.\n");
        return false;
    }
    print("Took back %" PRId32 ".\n", td_game_move(at->game, keep - 1).node);
    for (; played >= keep; played--)
        td_game_undo(at->game);
    return true;
}

/* Reads a line without the space around it. Returns false at the end of the input. */
static bool read_line(char line[static LONGEST_LINE])
{
    size_t length = 0;
    int c = getchar();
    if (c == EOF)
        return false;
    for (; c != EOF && c != '\n'; c = getchar())
        if (length + 1 < LONGEST_LINE && (length > 0 || !isspace(c)))
            line[length++] = (char)(c ? c : '?');
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        length--;
    line[length] = '\0';
    return true;
}

static bool is_word(const char *line, const char *word)
{
    return strcasecmp(line, word) == 0 || (tolower((unsigned char)line[0]) == word[0] && !line[1]);
}

static bool try_move(const table *at, const char *line)
{
    td_error error;
    if (!*line || strspn(line, "0123456789") < strlen(line) || strlen(line) > 10) {
        if (*line)
            print("'%s' is not a label. ", quote(line).text);
        print("Type the label of one node, or hint, undo or quit.\n");
    } else if (td_game_play_text(at->game, line, strlen(line), &error) != TD_OK) {
        print("Sorry, %s. Try again.\n", error.message);
    } else {
        show(at, TD_VIEW_LAST_MOVE);
        return true;
    }
    return false;
}

/* Asks until the position changes. Returns false if the person leaves. */
static bool take_turn(const table *at)
{
    for (char line[LONGEST_LINE];;) {
        print("%s> ", td_game_position(at->game).turn == TD_RED ? "red" : "blue");
        flush_output();
        bool more = read_line(line);
        if (!more || !isatty(STDIN_FILENO))
            print("\n");
        if (!more || is_word(line, "quit") || is_word(line, "exit"))
            return false;
        if (is_word(line, "hint"))
            show(at, TD_VIEW_HINT);
        else if (is_word(line, "undo") ? undo(at) : try_move(at, line))
            return true;
    }
}

static void print_ending(const table *at)
{
    td_position end = td_game_position(at->game);
    if (end.turn != TD_NOBODY)
        print("Stopped early. From here, the score with perfect play is blue %" PRIu32 ", red %" PRIu32 ".\n", end.blue,
              end.red);
    if (end.played == 0)
        return;
    if (at->given == 0 && td_game_move(at->game, 0).lost) {
        td_move opening = td_game_move(at->game, 0);
        print("Red's opening at %" PRId32 " cost %" PRIu32 " node%s.\n", opening.node, opening.lost,
              opening.lost == 1 ? "" : "s");
    }
    show(at, TD_VIEW_REVIEW);
    print("\nTo replay this game:\n  treeduel explain '");
    must(td_tree_write(at->tree, output_sink(), NULL));
    print("' %" PRIu32 " %" PRId32, td_tree_size(at->tree), td_game_move(at->game, 0).node);
    for (uint32_t number = 1; number < end.played; number++)
        print("%s%" PRId32, number == 1 ? " --moves " : ",", td_game_move(at->game, number).node);
    print("\n");
}

static int play_game(const table *at)
{
    print("%s Type a label to colour that node, or hint, undo or quit.\n", at->computer == TD_RED ? "You are blue."
                                                                           : at->computer == TD_BLUE
                                                                               ? "You are red."
                                                                               : "Two people play.");
    if (at->computer == TD_RED && at->given == 0)
        print("Red opens perfectly, so the best you can get is %" PRIu32 " of %" PRIu32
              " nodes. To play for a win, place red with -x.\n",
              td_game_position(at->game).blue, td_tree_size(at->tree));
    do {
        let_computer_move(at);
        print("\n");
        show(at, TD_VIEW_TEXT);
        print("\n");
        show(at, TD_VIEW_TURN);
    } while (td_game_position(at->game).turn != TD_NOBODY && take_turn(at));
    int cause = errno;
    print_ending(at);
    return ferror(stdin) ? complain("cannot read <stdin>: %s", strerror(cause)) : 0;
}

static int refuse_size(uint64_t n)
{
    return complain("the tree has %" PRIu64 " nodes, past the limit of 2,000 for a picture", n);
}

static int make_random_case(const arguments *args, td_case *result)
{
    uint64_t n = number_or(args, OPT_N, DEFAULT_NODES);
    if (n > TD_MAX_DRAWN)
        return refuse_size(n);
    td_gen_options options = {.ordered = true,
                              .seed = number_or(args, OPT_SEED, (uint64_t)time(NULL) << 22 ^ (uint64_t)getpid())};
    text list = {0};
    must(td_generate((uint32_t)n, 1, &options, text_sink(&list), NULL));
    must(td_tree_from_text(list.bytes, list.size, TD_LAYOUT_LEVEL, &result->tree, NULL));
    text_free(&list);
    result->x = given(args, OPT_X) ? (int32_t)args->option[OPT_X].number : TD_NONE;
    return 0;
}

static int run_play(const arguments *args)
{
    static const td_player computer_for_side[] = {TD_RED, TD_BLUE, TD_NOBODY};
    if (args->operand_count > 0)
        forbid_options(args, WITH(OPT_N), "INPUT, which has its own tree");
    if (args->operand_count > 0 && strcmp(args->operands[0], "-") == 0)
        usage_error(args, "play reads moves from standard input, so give the case as a file or as operands");

    td_case first = {0};
    int result = args->operand_count > 0 ? read_first_case(args, &first) : make_random_case(args, &first);
    if (result == 0 && td_tree_size(first.tree) > TD_MAX_DRAWN)
        result = refuse_size(td_tree_size(first.tree));
    table at = {first.tree, NULL, computer_for_side[args->option[OPT_AS].number], first.x != TD_NONE};
    if (result == 0)
        result = start_game(&first, args, &at.game);
    if (result == 0)
        result = play_game(&at);
    td_game_free(at.game);
    td_tree_free(first.tree);
    return result;
}

const command_spec play_command = {
    .name = "play",
    .operands = "[INPUT]",
    .summary = "play in the terminal against perfect play",
    .details =
        "Type a label to colour that node, or hint, undo or quit. With no INPUT it makes a random tree, of 15 nodes "
        "unless -n says otherwise. Where the case has no x, red chooses it.",
    .example = "treeduel play --as red -n 21",
    .options = READING | WITH(OPT_AS) | WITH(OPT_N) | WITH(OPT_SEED),
    .run = run_play,
};
