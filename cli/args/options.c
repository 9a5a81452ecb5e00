/* The options, and the help that all commands share. */
#include "args/command.h"

#include <treeduel/treeduel.h>

/* A command gets a choice as its index here, so a new one goes last. */
const option_spec option_table[OPTION_COUNT] = {
    [OPT_JSON] = {"json", 0, VALUE_NONE, NULL, "write JSON, one object a line", 0, 0},
    [OPT_MOVES] = {"moves", 0, VALUE_TEXT, "LIST", "the nodes coloured after x, such as 2,1,4; no passes", 0, 0},
    [OPT_FORMAT] = {"format", 0, VALUE_CHOICE, "text|svg|dot", "the kind of picture (default text)", 0, 0},
    [OPT_SCORES] = {"scores", 0, VALUE_NONE, NULL, "mark every reply with the final count of blue", 0, 0},
    [OPT_SIZES] = {"sizes", 0, VALUE_NONE, NULL, "mark every node with the size of its subtree", 0, 0},
    [OPT_STEP] = {"step", 0, VALUE_NUMBER, "K", "the picture after step K of trace", 0, UINT32_MAX},
    [OPT_NO_SPOILERS] = {"no-spoilers", 0, VALUE_NONE, NULL, "mark x, but give nothing of the answer away", 0, 0},
    [OPT_FIT] = {"fit", 0, VALUE_TEXT, "WxH", "lay an SVG out for that screen, such as 1280x720", 0, 0},
    [OPT_INTERACTIVE] = {"interactive", 'i', VALUE_NONE, NULL, "step forward and back with the keyboard", 0, 0},
    [OPT_SOLUTION] = {"solution", 0, VALUE_PATH, "FILE", "trace your own Python solution instead", 0, 0},
    [OPT_OUTPUT] = {"output", 'o', VALUE_PATH, "FILE", "write to FILE, whose extension picks the format", 0, 0},
    [OPT_AS] = {"as", 0, VALUE_CHOICE, "blue|red|both", "your side (default blue); both is two people", 0, 0},
    [OPT_N] = {NULL, 'n', VALUE_NUMBER, "N", "the number of nodes", 1, TD_MAX_NODES},
    [OPT_COUNT] = {"count", 0, VALUE_NUMBER, "K", "how many cases (default 1)", 1, UINT64_MAX},
    [OPT_SHAPE] = {"shape", 0, VALUE_CHOICE, "random|complete|path|comb|left|right", "the shape (default random)", 0,
                   0},
    [OPT_LABELS] = {"labels", 0, VALUE_CHOICE, "shuffled|ordered", "how nodes are numbered (default shuffled)", 0, 0},
    [OPT_ANSWER] = {"answer", 0, VALUE_CHOICE, "any|true|false|close",
                    "where x goes; close is at or next to the centroid", 0, 0},
    [OPT_ALL] = {"all", 0, VALUE_NONE, NULL, "every shape with every x", 0, 0},
    [OPT_SUITE] = {"suite", 0, VALUE_PATH, "DIR", "write strong tests into DIR/sample and DIR/secret", 0, 0},
    [OPT_PACKAGE] = {"package", 0, VALUE_PATH, "DIR", "write a whole problem in the Kattis format into DIR", 0, 0},
    [OPT_EXT] = {"ext", 0, VALUE_CHOICE, "ans|out", "the extension of answer files (default ans)", 0, 0},
    [OPT_MAX_N] = {"max-n", 0, VALUE_NUMBER, "N", "the most nodes allowed (default 100)", 1, TD_MAX_NODES},
    [OPT_JUDGE] = {"judge", 0, VALUE_CHOICE, "kattis|testlib", "be the input validator of that judge", 0, 0},
    [OPT_CASES] = {"cases", 0, VALUE_PATH, "PATH", "run a file or folder of cases, or one case, instead", 0, 0},
    [OPT_TIMEOUT] = {"timeout", 0, VALUE_TEXT, "SECONDS", "the time allowed for one case (default 2)", 0, 0},
    [OPT_LANGUAGE] = {"language", 0, VALUE_TEXT, "NAME", "the language, where the file name does not tell", 0, 0},
    [OPT_VERBOSE] = {"verbose", 'v', VALUE_NONE, NULL, "show all that the solution printed", 0, 0},
    [OPT_WATCH] = {"watch", 0, VALUE_NONE, NULL, "run again whenever the file is saved", 0, 0},
    [OPT_GROWTH] = {"growth", 0, VALUE_NONE, NULL, "after a pass, time it on larger trees", 0, 0},
    [OPT_SHOW_FIX] = {"show-fix", 0, VALUE_NONE, NULL, "also show the change that makes it pass", 0, 0},
    [OPT_NO_WHERE] = {"no-where", 0, VALUE_NONE, NULL, "do not search for the faulty line", 0, 0},
    [OPT_REPORTS] = {"reports", 'o', VALUE_PATH, "DIR", "also write a report for each submission into DIR", 0, 0},
    [OPT_NO_SANDBOX] = {"no-sandbox", 0, VALUE_NONE, NULL, "run the code with your own rights", 0, 0},
    [OPT_SEED] = {"seed", 0, VALUE_NUMBER, "S", "the seed for random choices", 0, UINT64_MAX},
    [OPT_X] = {NULL, 'x', VALUE_NUMBER, "LABEL", "supply x, or override it; n may then be left out", 0, INT32_MAX},
    [OPT_LAYOUT] = {"layout", 0, VALUE_CHOICE, "level|heap|preorder", "how lists are laid out (default level)", 0, 0},
    [OPT_KERNEL] = {"kernel", 0, VALUE_CHOICE, "auto|avx2|portable|none|avx512", "the list scanner; only speed differs",
                    0, 0},
    [OPT_THREADS] = {"threads", 0, VALUE_NUMBER, "N", "threads for large files (default one a core)", 1, 1024},
    [OPT_LANG] = {"lang", 0, VALUE_TEXT, "CODE", "the language, such as en, th or zh (default the locale)", 0, 0},
    [OPT_COLOR] = {"color", 0, VALUE_CHOICE, "auto|always|never", "when to use colour (default auto)", 0, 0},
    [OPT_HELP] = {"help", 'h', VALUE_NONE, NULL, "show help", 0, 0},
    [OPT_VERSION] = {"version", 0, VALUE_NONE, NULL, "show the version", 0, 0},
};

const char input_help[] =
    "INPUT is files, - or nothing for standard input, or the case itself. A case is a list, n and "
    "x: LeetCode's three lines, [1,2,3] 3 1, root = [1,2,3], x = 1, JSON, a table with a header, or a call of "
    "btreeGameWinningMove. Text around the cases is passed over.";

const char exit_help[] = "Exit 0 means done, whether the answer is true or false; 1, that validate or test found a "
                         "fault; 2, bad usage, unreadable input, or a failed read, write or allocation.";
