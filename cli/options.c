#include "table.h"

#include <treeduel/treeduel.h>

/* The choices stand in the order of the library's enums, where there is one. */
const option_spec option_table[OPTION_COUNT] = {
    [OPT_JSON] = {"json", 0, VALUE_NONE, NULL, "write JSON, one object a line", 0, 0},
    [OPT_MOVES] = {"moves", 0, VALUE_TEXT, "LIST", "the nodes coloured after x, such as 2,1,4; no passes", 0, 0},
    [OPT_FORMAT] = {"format", 0, VALUE_CHOICE, "text|svg|dot", "the kind of picture (default text)", 0, 0},
    [OPT_SCORES] = {"scores", 0, VALUE_NONE, NULL, "mark every reply with the final count of blue", 0, 0},
    [OPT_OUTPUT] = {"output", 'o', VALUE_PATH, "FILE", "write to FILE, whose extension picks the format", 0, 0},
    [OPT_AS] = {"as", 0, VALUE_CHOICE, "blue|red|both", "your side (default blue); both is two people", 0, 0},
    [OPT_N] = {NULL, 'n', VALUE_NUMBER, "N", "the number of nodes", 1, TD_MAX_NODES},
    [OPT_COUNT] = {"count", 0, VALUE_NUMBER, "K", "how many cases (default 1)", 1, UINT64_MAX},
    [OPT_SHAPE] = {"shape", 0, VALUE_CHOICE, "random|complete|path|comb", "the shape (default random)", 0, 0},
    [OPT_LABELS] = {"labels", 0, VALUE_CHOICE, "shuffled|ordered", "how nodes are numbered (default shuffled)", 0, 0},
    [OPT_ANSWER] = {"answer", 0, VALUE_CHOICE, "any|true|false|close",
                    "where x goes; close is at or next to the centroid", 0, 0},
    [OPT_ALL] = {"all", 0, VALUE_NONE, NULL, "every shape with every x", 0, 0},
    [OPT_SUITE] = {"suite", 0, VALUE_PATH, "DIR", "write strong tests into DIR/sample and DIR/secret", 0, 0},
    [OPT_EXT] = {"ext", 0, VALUE_CHOICE, "ans|out", "the extension of answer files (default ans)", 0, 0},
    [OPT_MAX_N] = {"max-n", 0, VALUE_NUMBER, "N", "the most nodes allowed (default 100)", 1, TD_MAX_NODES},
    [OPT_JUDGE] = {"judge", 0, VALUE_CHOICE, "kattis|testlib", "be the input validator of that judge", 0, 0},
    [OPT_CASES] = {"cases", 0, VALUE_PATH, "FILE", "run the cases in FILE instead", 0, 0},
    [OPT_TIMEOUT] = {"timeout", 0, VALUE_TEXT, "SECONDS", "the time allowed for one case (default 2)", 0, 0},
    [OPT_SEED] = {"seed", 0, VALUE_NUMBER, "S", "the seed for random choices", 0, UINT64_MAX},
    [OPT_X] = {NULL, 'x', VALUE_NUMBER, "LABEL", "supply x, or override it; n may then be left out", 0, INT32_MAX},
    [OPT_LAYOUT] = {"layout", 0, VALUE_CHOICE, "level|heap|preorder", "how lists are laid out (default level)", 0, 0},
    [OPT_KERNEL] = {"kernel", 0, VALUE_CHOICE, "auto|avx2|portable|none", "the list scanner; only speed differs", 0, 0},
    [OPT_COLOR] = {"color", 0, VALUE_CHOICE, "auto|always|never", "when to use colour (default auto)", 0, 0},
    [OPT_HELP] = {"help", 'h', VALUE_NONE, NULL, "show help", 0, 0},
    [OPT_VERSION] = {"version", 0, VALUE_NONE, NULL, "show the version", 0, 0},
};

#define READING (WITH(OPT_X) | WITH(OPT_LAYOUT))

const command_spec command_table[] = {
    {"solve", "[INPUT]", "say whether blue can force a win",
     "Writes true or false for each case. It stops at the first bad case, with every earlier answer written.",
     "treeduel solve '[1,2,3,4,5,6,7,8,9,10,11]' 11 3", READING | WITH(OPT_JSON) | WITH(OPT_KERNEL), run_solve},
    {"explain", "[INPUT]", "show why, or replay a game",
     "Shows the tree, the three regions, the winning replies and where red should have opened. With --moves it "
     "replays a game, and says what each move cost or why it is illegal.",
     "treeduel explain '[1,2,3,4,5]' 5 2 --moves 1,4", READING | WITH(OPT_JSON) | WITH(OPT_MOVES), run_explain},
    {"draw", "[INPUT]", "draw a case as text, SVG or DOT", "Draws the first case, of up to 2,000 nodes. x is optional.",
     "treeduel draw '[1,2,3,4,5,6,7]' -x 2 --scores -o tree.svg",
     READING | WITH(OPT_MOVES) | WITH(OPT_FORMAT) | WITH(OPT_SCORES) | WITH(OPT_OUTPUT), run_draw},
    {"play", "[INPUT]", "play in the terminal against perfect play",
     "Type a label to colour that node, or hint, undo or quit. With no INPUT it makes a random tree, of 15 nodes "
     "unless -n says otherwise. Where the case has no x, red chooses it.",
     "treeduel play --as red -n 21", READING | WITH(OPT_AS) | WITH(OPT_N) | WITH(OPT_SEED), run_play},
    {"gen", "", "make random cases, all cases or a test suite",
     "Writes three-line cases. The same seed gives the same bytes on every platform, and the default seed is fixed. "
     "It needs -n or --suite, and never overwrites a file.",
     "treeduel gen -n 99 --count 20 --answer close",
     WITH(OPT_N) | WITH(OPT_COUNT) | WITH(OPT_SHAPE) | WITH(OPT_LABELS) | WITH(OPT_ANSWER) | WITH(OPT_SEED) |
         WITH(OPT_ALL) | WITH(OPT_SUITE) | WITH(OPT_EXT),
     run_gen},
    {"validate", "[INPUT]", "check cases and their stated answers",
     "Reports every case that breaks the judge's limits (n odd and at most 100, labels 1..n) or states a wrong "
     "answer. With --judge the input must be exactly one three-line case, and the exit codes for valid and invalid "
     "are 42 and 43 for Kattis, or 0 and 3 for testlib.",
     "treeduel validate tests/secret/*.in", READING | WITH(OPT_MAX_N) | WITH(OPT_JUDGE), run_validate},
    {"test", "SOLUTION | -- COMMAND...", "find the smallest case that breaks a solution",
     "SOLUTION is a .c, .cpp, .py, .java or .js file as pasted from LeetCode's editor. COMMAND is any program that "
     "reads one three-line case and prints true or false as its last word. The code runs with your own rights, in no "
     "sandbox.",
     "treeduel test solution.py",
     WITH(OPT_CASES) | WITH(OPT_TIMEOUT) | WITH(OPT_SEED) | WITH(OPT_JSON) | WITH(OPT_LAYOUT), run_test},
    {0},
};

const char input_help[] =
    "INPUT is files, - or nothing for standard input, or the case itself. A case is a list, n and "
    "x: LeetCode's three lines, [1,2,3] 3 1, root = [1,2,3], x = 1, or JSON.";

const char exit_help[] = "Exit 0 means done, whether the answer is true or false; 1, that validate or test found a "
                         "fault; 2, bad usage, unreadable input, or a failed read, write or allocation.";
