#include "read/token.h"

#include <stdio.h>
#include <string.h>

/* A token's text holds these words as escapes. */
#define CHINESE_INPUT "\\u8f93\\u5165"       /* 输入 */
#define CHINESE_OUTPUT "\\u8f93\\u51fa"      /* 输出 */
#define CHINESE_EXPECTED "\\u9884\\u671f"    /* 预期 */
#define CHINESE_EXPLANATION "\\u89e3\\u91ca" /* 解释 */
#define CHINESE_ANSWER "\\u7b54\\u6848"      /* 答案 */
#define CHINESE_RESULT "\\u7ed3\\u679c"      /* 结果 */

/* Chinese puts no space before a Latin word, so a change of script ends a word. */
static bool is_ideograph(int c)
{
    return c >= 0x3040 && c < 0xD800;
}

static int to_lower(int c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool td_is_letter(int c)
{
    return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || (c >= 0xC0 && c < 0x2000) || is_ideograph(c);
}

static bool is_one_of(int c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set != 0;
}

int td_skip_all(td_input *input, const char *set)
{
    int c = td_peek(input);
    for (; is_one_of(c, set); c = td_peek(input))
        td_skip(input);
    return c;
}

bool td_at_number(td_input *input)
{
    int c = td_peek(input);
    return td_is_digit(c) || ((c == '-' || c == '+') && td_is_digit(td_peek_second(input)));
}

bool td_at_comment(td_input *input)
{
    int c = td_peek(input);
    return c == '#' || (c == '/' && td_peek_second(input) == '/');
}

void td_token_start(td_token *token, td_place place)
{
    token->place = place;
    token->length = token->digits = token->value = 0;
    token->used = 0;
    token->text[0] = '\0';
}

void td_token_add(td_token *token, int c)
{
    enum { SHOWN = 32 }; /* leaves room for one more escape and the dots */
    token->length++;
    if (td_is_digit(c)) {
        token->digits++;
        if (token->value <= UINT32_MAX)
            token->value = 10 * token->value + (unsigned)(c - '0');
    }
    char *end = token->text + token->used;
    if (token->used >= SHOWN) {
        memcpy(end, "...", 4);
    } else if (c >= ' ' && c <= '~') {
        end[0] = (char)c;
        end[1] = '\0';
        token->used++;
    } else {
        token->used += (unsigned)snprintf(end, sizeof token->text - token->used,
                                          c <= 0xFF     ? "\\x%02x"
                                          : c <= 0xFFFF ? "\\u%04x"
                                                        : "\\U%08x",
                                          (unsigned)c);
    }
}

static bool continues(td_input *input, const td_token *token, int first, int c)
{
    if (is_ideograph(first) || is_ideograph(c))
        return is_ideograph(first) && is_ideograph(c);
    if (td_is_digit(c))
        return token->digits < TD_TOKEN_LIMIT || token->digits < token->length;
    if (c == '\n' || c == ',' || c == ' ')
        return false;
    if (td_is_letter(c) || c == '_')
        return true;
    return !td_is_letter(first) && is_one_of(c, ".-/:") && td_is_digit(td_peek_second(input));
}

void td_read_token(td_input *input, td_token *token)
{
    int first = td_peek(input);
    td_token_start(token, input->place);
    if (first < 0)
        return;
    bool long_token = td_at_number(input) || td_is_letter(first);
    int c = first;
    do {
        td_token_add(token, c);
        td_skip(input);
    } while (long_token && continues(input, token, first, c = td_peek(input)));
}

void td_read_string(td_input *input, td_token *token)
{
    int quote = td_peek(input);
    td_skip(input);
    td_token_start(token, input->place);
    while (!td_at_line_end(input)) {
        int c = td_peek(input);
        td_skip(input);
        if (c == quote)
            break;
        td_token_add(token, c);
    }
}

bool td_token_is_number(const td_token *token)
{
    unsigned sign = token->text[0] == '-' || token->text[0] == '+';
    unsigned point = token->digits < token->length && strchr(token->text, '.') != NULL;
    return token->digits > 0 && token->digits + sign + point == token->length;
}

/* The rest of `text` after `word`, or NULL. */
static const char *after(const char *text, const char *word)
{
    for (; *word; text++, word++)
        if (to_lower(*text) != *word)
            return NULL;
    return text;
}

bool td_token_starts(const td_token *token, const char *word)
{
    return after(token->text, word) != NULL;
}

bool td_token_is(const td_token *token, const char *word)
{
    const char *rest = after(token->text, word);
    return rest && !*rest;
}

static bool contains(const td_token *token, const char *word)
{
    for (const char *text = token->text; *text; text++)
        if (after(text, word))
            return true;
    return false;
}

bool td_token_is_hole(const td_token *token)
{
    return td_token_is(token, "null") || td_token_is(token, "none") || td_token_is(token, "nil") ||
           td_token_is(token, "n") || td_token_is(token, "#") || td_token_is(token, "-1");
}

bool td_token_is_answer(const td_token *token)
{
    return td_token_is(token, "true") || td_token_is(token, "false");
}

bool td_token_is_explanation(const td_token *token)
{
    return td_token_starts(token, "explanation") || td_token_starts(token, CHINESE_EXPLANATION);
}

bool td_token_is_input(const td_token *token)
{
    return td_token_is(token, "input") || td_token_is(token, CHINESE_INPUT);
}

td_name td_token_name(const td_token *token)
{
    if (td_token_is(token, "root") || td_token_is(token, "tree"))
        return TD_NAME_ROOT;
    return td_token_is(token, "n") ? TD_NAME_N : td_token_is(token, "x") ? TD_NAME_X : TD_NAME_NONE;
}

td_cue td_token_cue(const td_token *token)
{
    static const char *const parts[] = {"output", "answer", "result", CHINESE_OUTPUT, CHINESE_ANSWER, CHINESE_RESULT};
    static const char *const words[] = {"out", "ans", "win", "want", "got", "actual", "verdict"};
    if (td_token_starts(token, "expect") || td_token_starts(token, CHINESE_EXPECTED))
        return TD_CUE_EXPECTED;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (contains(token, parts[i]))
            return TD_CUE_OUTPUT;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (td_token_is(token, words[i]))
            return TD_CUE_OUTPUT;
    return TD_CUE_NONE;
}
