#include "read/lex/vocabulary.h"

/* A * at either end stands for any text. A token's text holds other scripts as escapes, and only their first five. */
static const char *const *const vocabulary[TD_WORDS] = {
#define WORDS(...) ((const char *const[]){__VA_ARGS__, ""})
    [TD_WORD_N] = WORDS("n"),
    [TD_WORD_X] = WORDS("x"),
    [TD_WORD_ROOT] = WORDS("root", "tree"),
    [TD_WORD_HOLE] = WORDS("null", "none", "nil", "n", "#", "-1"),
    [TD_WORD_SOME] = WORDS("some"),
    [TD_WORD_CALL] = WORDS("btreegamewinningmove", "btree_game_winning_move"),
    [TD_WORD_RANGE] = WORDS("or", "to", "\\xd7", "\\xf7"), /* × ÷ */
    /* 输入, 輸入, อินพุต */
    [TD_WORD_INPUT] = WORDS("input", "\\u8f93\\u5165", "\\u8f38\\u5165", "\\u0e2d\\u0e34\\u0e19\\u0e1e\\u0e38*"),
    [TD_WORD_INPUT_KEY] = WORDS("inputs", "stdin"),
    [TD_WORD_OUTPUT] = WORDS("output", "\\u8f93\\u51fa", "\\u8f38\\u51fa"),              /* 输出, 輸出 */
    [TD_WORD_EXPLANATION] = WORDS("explanation*", "\\u89e3\\u91ca*", "\\u89e3\\u91cb*"), /* 解释, 解釋 */
    [TD_WORD_STDOUT] = WORDS("stdout", "\\u6807\\u51c6\\u8f93\\u51fa"),                  /* 标准输出 */
    [TD_WORD_CASE] = WORDS("case", "example", "test", "testcase", "sample"),
    [TD_WORD_OF] = WORDS("of", "to", "from", "at", "above", "below", "under"),
    [TD_WORD_VALUE] = WORDS("val*", "label", "choice", "case", "example", "pick*", "move*", "opening", "start*",
                            "play*", "position", "event"),
    [TD_WORD_TRUTH] = WORDS("*true", "*false", "*truthy", "*falsy"),
    [TD_WORD_TRUE] = WORDS("true"),
    [TD_WORD_FALSE] = WORDS("false"),
    [TD_WORD_EXPECTED] = WORDS("expect*", "\\u9884\\u671f*", "\\u9810\\u671f*"), /* 预期, 預期 */
    /* 输出, 輸出, 答案, 结果, ผลลัพธ์, คำตอบ, and two spellings of เอาต์พุต */
    [TD_WORD_CUE] = WORDS("*output*", "*answer*", "*result*", "out", "ans", "win", "want", "wanted", "got", "actual",
                          "verdict", "returns", "*\\u8f93\\u51fa*", "*\\u8f38\\u51fa*", "*\\u7b54\\u6848*",
                          "*\\u7ed3\\u679c*", "\\u0e1c\\u0e25\\u0e25\\u0e31*", "\\u0e04\\u0e33\\u0e15\\u0e2d*",
                          "\\u0e40\\u0e2d\\u0e32\\u0e15\\u0e4c*", "\\u0e40\\u0e2d\\u0e32\\u0e17\\u0e4c*"),
    [TD_WORD_NOT_CUE] = WORDS("*err*", "*exception*", "*throw*", "*ok"),
    [TD_WORD_CORRECT] = WORDS("correct*", "want*"),
    [TD_WORD_ATTEMPT] = WORDS("my*", "your*", "student*"),
    [TD_WORD_LOSER] = WORDS("wrong", "red"),
    [TD_WORD_OWN_CUE] = WORDS("ans", "answer", "result", "win"),
    [TD_WORD_DENY] = WORDS("notequal*", "notstrict*", "notdeep*", "arenot*", "assertnot*", "assertisnot", "assert_not*",
                           "assert_ne", "expect_ne", "refute*", "*false"),
    [TD_WORD_RETURNS] = WORDS("returns"),
    [TD_WORD_IF] = WORDS("if"),
    [TD_WORD_WHEN] = WORDS("when"),
    [TD_WORD_BOOL] = WORDS("bool", "boolean"),
    [TD_WORD_TYPE] = WORDS("int", "integer", "number", "list", "i32", "usize"),
    [TD_WORD_SELF] = WORDS("self", "this", "cls"),
    [TD_WORD_NODE] = WORDS("treenode", "node"),
    [TD_WORD_NEW] = WORDS("new"),
    [TD_WORD_PREFIX] = WORDS("new", "mut", "await", "try"),
    [TD_WORD_RETURN] = WORDS("return", "yield"),
    [TD_WORD_DEFINE] = WORDS("def", "defp", "define", "function", "func", "fun", "fn", "async", "spec"),
    [TD_WORD_LAMBDA] = WORDS("lambda"),
    [TD_WORD_CONTROL] = WORDS("if", "else", "elif", "elsif", "elseif", "unless", "while", "until", "for", "foreach",
                              "do", "begin", "switch", "match", "when", "except", "rescue", "endif"),
    [TD_WORD_DECLARE] =
        WORDS("int", "integer", "short", "long", "unsigned", "size_t", "auto", "const", "final", "let", "val", "var"),
    [TD_WORD_FOR] = WORDS("for", "foreach"),
    [TD_WORD_IN] = WORDS("in", "of"),
    [TD_WORD_SIDE] = WORDS("left", "right"),
    [TD_WORD_LISTER] = WORDS("*list*", "*of"),
    [TD_WORD_BUILDER] = WORDS("*tree*", "*build*", "*level*", "make*", "creat*", "construct*", "deserial*", "pars*",
                              "from*", "convert*"),
    [TD_WORD_SERIES] = WORDS("range*", "xrange", "arange", "*random*"),
    [TD_WORD_CHANGE] =
        WORDS("add", "addall", "append*", "prepend*", "concat*", "extend", "insert", "insertnode", "push*", "unshift",
              "clear", "pop", "pop_*", "remove*", "delete*", "unset", "shift", "splice", "slice", "sublist", "filter",
              "drop*", "swap*", "rotate*", "sort*", "tosorted", "*revers*", "*shuffle*", "mirror*", "invert*", "flip*",
              "prune*", "array_p*", "array_s*", "array_unshift", "heapify", "heappush", "heappop"),
    [TD_WORD_COPY] = WORDS("clone", "copy", "to*", "into", "into_*", "as", "as_*", "aslist"),
    [TD_WORD_LENGTH] = WORDS("len", "length", "size", "sizeof", "count"),
};

/* Unlike tolower, this is the same in every locale. */
static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool td_matches(const char *text, const char *pattern)
{
    while (*pattern && *pattern != '*' && lower(*text) == *pattern)
        text++, pattern++;
    return *pattern == '*' || (!*pattern && !*text);
}

/* Most patterns fail on their first letter. */
bool td_spells(const char *text, td_word kind)
{
    const char *const *word = vocabulary[kind];
    for (int first = lower(*text), start; (start = (unsigned char)**word) != 0; word++) {
        if (start == '*') {
            for (const char *rest = text; *rest; rest++)
                if ((*rest | 0x20) == ((*word)[1] | 0x20) && td_matches(rest, *word + 1))
                    return true;
        } else if (start == first && td_matches(text, *word)) {
            return true;
        }
    }
    return false;
}

uint64_t td_classify(const char *text)
{
    uint64_t kinds = 0;
    for (int kind = 0; kind < TD_WORDS; kind++)
        kinds |= (uint64_t)td_spells(text, (td_word)kind) << kind;
    return kinds;
}
