#include "read/lex/token.h"

#include <string.h>

void td_token_start(td_token *token, td_spot start)
{
    *token = (td_token){.kind = TD_TOKEN_WORD, .start = start};
}

/* Every line end comes this way, and snprintf would take longer than all else. */
static void add_escape(td_token *token, unsigned c)
{
    unsigned digits = c <= 0xFF ? 2 : c <= 0xFFFF ? 4 : 8;
    token->text[token->used++] = '\\';
    token->text[token->used++] = "xuU"[digits / 4];
    while (digits--)
        token->text[token->used++] = "0123456789abcdef"[c >> 4 * digits & 15];
}

void td_token_add(td_token *token, int c)
{
    enum { SHOWN = 32 }; /* leaves room for one more escape and the dots */
    if (token->length++ == 0)
        token->mark = c;
    token->hash = (token->hash ^ (unsigned)c) * UINT64_C(0x100000001B3);
    if (td_is_digit(c)) {
        token->digits++;
        if (token->value <= UINT32_MAX)
            token->value = 10 * token->value + (unsigned)(c - '0');
    }
    if (token->used >= SHOWN)
        memcpy(token->text + token->used, "...", 4);
    else if (c >= ' ' && c <= '~')
        token->text[token->used++] = (char)c;
    else
        add_escape(token, (unsigned)c);
}

void td_token_join(td_token *token, const td_token *next)
{
    token->kind = TD_TOKEN_WORD;
    if (!next->lead.touches)
        td_token_add(token, ' ');
    for (const char *c = next->text; *c; c++)
        td_token_add(token, *c);
}

bool td_token_is_number(const td_token *token)
{
    unsigned sign = token->mark == '-' || token->mark == '+';
    unsigned point = token->digits > 0 && token->digits < token->length && strchr(token->text, '.') != NULL;
    return token->digits > 0 && token->digits + sign + point == token->length;
}

static bool matches(const char *text, const char *word)
{
    for (; *word && *word != ' ' && *word != '*'; text++, word++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *word)
            return false;
    return *word == '*' || !*text;
}

bool td_token_is(const td_token *token, const char *words)
{
    for (;; words++) {
        bool anywhere = *words == '*';
        for (const char *text = token->text; *text && (anywhere || text == token->text); text++)
            if (matches(text, words + anywhere))
                return true;
        while (*words != ' ')
            if (!*words++)
                return false;
    }
}

bool td_token_is_hole(const td_token *token)
{
    return td_is_one_of(token->mark, "nN#-") && td_token_is(token, "null none nil n # -1");
}

td_name td_token_name(const td_token *token)
{
    if (token->length == 1)
        return td_is_one_of(token->mark, "nN") ? TD_NAME_N : td_is_one_of(token->mark, "xX") ? TD_NAME_X : TD_NAME_NONE;
    return token->length == 4 && td_token_is(token, "root tree") ? TD_NAME_ROOT : TD_NAME_NONE;
}

td_cue td_token_cue(const td_token *token)
{
    /* 输出, 輸出, 答案, 结果, and how ผลลัพธ์ and คำตอบ begin */
    static const char outputs[] = "*output* *answer* *result* out ans win want wanted got actual verdict returns "
                                  "*\\u8f93\\u51fa* *\\u8f38\\u51fa* *\\u7b54\\u6848* *\\u7ed3\\u679c* "
                                  "\\u0e1c\\u0e25\\u0e25\\u0e31* \\u0e04\\u0e33\\u0e15\\u0e2d*";
    if (token->kind != TD_TOKEN_WORD || token->used < 3)
        return TD_CUE_NONE;
    td_cue cue = td_token_is(token, TD_WORDS_EXPECTED) ? TD_CUE_EXPECTED
                 : td_token_is(token, outputs)         ? TD_CUE_OUTPUT
                                                       : TD_CUE_NONE;
    return cue != TD_CUE_NONE && td_token_is(token, "*err* *exception* *throw* *ok") ? TD_CUE_NONE : cue;
}

td_cue td_label_cue(const td_token *before, const td_token *word)
{
    static const char correct[] = "correct* want*", attempt[] = "my* your* student*";
    td_cue cue = td_token_cue(word);
    if (cue != TD_CUE_OUTPUT)
        return cue;
    if (td_token_is(before, attempt) || td_token_is(word, attempt))
        return TD_CUE_ATTEMPT;
    return td_token_is(before, correct) || td_token_is(word, correct) ? TD_CUE_CORRECT : cue;
}
