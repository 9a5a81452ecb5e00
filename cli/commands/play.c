#include "args/arguments.h"
#include "commands/lesson.h"
#include "io/harmless.h"
#include "io/input.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_NODES = 15, LONGEST_LINE = 128 };

typedef struct match {
    const td_tree *tree;
    td_game *game;
    td_player computer;   /* TD_NOBODY when two people play */
    uint32_t given;       /* the moves that came with the case, and cannot be undone */
    const char *language; /* of --lang, or NULL */
} match;

static void show(const match *at, td_view view)
{
    td_style style = output_style();
    style.no_spoilers = view != TD_VIEW_REVIEW;
    must(td_game_write(at->game, view, &style, output_sink(), NULL));
}

static bool undo(const match *at)
{
    int32_t point = td_game_undo_point(at->game);
    if (point < (int32_t)at->given) {
        TELL(output_sink(), "There is no move of yours to undo.");
        return false;
    }
    TELL(output_sink(), "Took back {node}.", "node", NUMBER(td_game_move(at->game, (uint32_t)point).node));
    while (td_game_move(at->game, (uint32_t)point).player != TD_NOBODY)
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

static void tell_what_to_type(void)
{
    TELL(output_sink(), "Type a label to colour that node, or hint, undo or quit.");
}

static void refuse_word(const char *line)
{
    text word = {0};
    write_harmless(text_sink(&word), line, strlen(line), "");
    TELL(output_sink(), "'{word}' is not a label.", "word", word.bytes);
    text_free(&word);
}

static bool try_move(const match *at, const char *line)
{
    if (!*line || strspn(line, "0123456789") < strlen(line)) {
        if (*line)
            refuse_word(line);
        tell_what_to_type();
        return false;
    }
    if (td_game_play_text(at->game, line, strlen(line), NULL) != TD_OK) {
        show(at, TD_VIEW_REFUSAL);
        return false;
    }
    td_game_respond(at->game);
    show(at, TD_VIEW_NEWS);
    return true;
}

/* Asks until the position changes. Returns false if the person leaves. */
static bool take_turn(const match *at)
{
    for (char line[LONGEST_LINE];;) {
        write_sentence(output_sink(), td_game_position(at->game).turn == TD_RED ? MARK("red") : MARK("blue"), NULL);
        print("> ");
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

static void print_ending(const match *at)
{
    td_position end = td_game_position(at->game);
    if (end.turn != TD_NOBODY)
        TELL(output_sink(), "Stopped early. From here, the score with perfect play is blue {blue}, red {red}.", "blue",
             NUMBER(end.blue), "red", NUMBER(end.red));
    if (end.played == 0)
        return;
    td_move opening = td_game_move(at->game, 0);
    if (at->given == 0 && opening.lost)
        TELL(output_sink(),
             opening.lost == 1 ? MARK("Red's opening at {x} cost 1 node.")
                               : MARK("Red's opening at {x} cost {lost} nodes."),
             "x", NUMBER(opening.node), "lost", NUMBER(opening.lost));
    show(at, TD_VIEW_REVIEW);
    print("\n");
    TELL(output_sink(), "To replay this game:");
    print("  treeduel explain '");
    must(td_tree_write(at->tree, output_sink(), NULL));
    print("' %" PRIu32 " %" PRId32, td_tree_size(at->tree), opening.node);
    for (uint32_t number = 1; number < end.played; number++)
        print("%s%" PRId32, number == 1 ? " --moves " : ",", td_game_move(at->game, number).node);
    if (at->language) /* without what may follow the code in a tag, which could be anything */
        print(" --lang %.*s", (int)strspn(at->language, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"),
              at->language);
    print("\n");
}

static int play_game(const match *at)
{
    TELL(output_sink(), at->computer == TD_RED    ? MARK("You are blue.")
                        : at->computer == TD_BLUE ? MARK("You are red.")
                                                  : MARK("Two people play."));
    tell_what_to_type();
    if (at->computer == TD_RED && at->given == 0)
        TELL(output_sink(),
             MARK("Red opens perfectly, so the best you can get is {blue} of {n} nodes. "
                  "To play for a win, place red with -x."),
             "blue", NUMBER(td_game_position(at->game).blue), "n", NUMBER(td_tree_size(at->tree)));
    must(td_game_set(at->game, TD_SET_COMPUTER, at->computer, NULL));
    td_game_respond(at->game);
    show(at, TD_VIEW_NEWS);
    do {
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
    return complain("the tree has %" PRIu64 " nodes, past the limit of %s for a picture", n, drawn_limit().text);
}

static bool keep_case(void *result, td_case made, const char *name)
{
    (void)name;
    *(td_case *)result = made;
    return true;
}

static int make_random_case(const arguments *args, td_case *result)
{
    uint64_t n = number_or(args, OPT_N, DEFAULT_NODES);
    if (n > TD_MAX_DRAWN)
        return refuse_size(n);
    td_gen_options options = {.ordered = true,
                              .seed = number_or(args, OPT_SEED, (uint64_t)time(NULL) << 22 ^ (uint64_t)getpid())};
    must(td_make((uint32_t)n, 1, &options, (td_case_sink){keep_case, result}, NULL));
    result->x = given(args, OPT_X) ? (int32_t)args->option[OPT_X].number : TD_NONE;
    return 0;
}

static int run_play(const arguments *args)
{
    static const td_player opponents[] = {TD_RED, TD_BLUE, TD_NOBODY}; /* for each choice of --as */
    if (args->operand_count > 0)
        forbid_options(args, WITH(OPT_N), "INPUT, which has its own tree");
    if (args->operand_count > 0 && strcmp(args->operands[0], "-") == 0)
        usage_error(args, "play reads moves from standard input, so give the case as a file or as operands");

    td_case first = {0};
    int result = args->operand_count > 0 ? read_first_case(args, &first) : make_random_case(args, &first);
    if (result == 0 && td_tree_size(first.tree) > TD_MAX_DRAWN)
        result = refuse_size(td_tree_size(first.tree));
    match at = {first.tree, NULL, opponents[args->option[OPT_AS].number], first.x != TD_NONE,
                args->option[OPT_LANG].text};
    if (result == 0)
        result = start_lesson(&first, args, &at.game);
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
    .options = READING | WITH(OPT_AS) | WITH(OPT_N) | WITH(OPT_SEED) | WITH(OPT_LANG),
    .run = run_play,
};
