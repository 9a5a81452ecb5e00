#include "read/lex/token.h"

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
    if (token->length++ == 0)
        token->mark = c;
    token->hash = td_hash(token->hash, c);
    if (td_is_digit(c)) {
        token->digits++;
        if (token->value <= UINT32_MAX)
            token->value = 10 * token->value + (unsigned)(c - '0');
    }
    if (token->used >= TD_TOKEN_SHOWN)
        memcpy(token->text + token->used, "...", 4);
    else if (c >= ' ' && c <= '~')
        token->text[token->used++] = (char)c;
    else
        add_escape(token, (unsigned)c);
}

void td_token_join(td_token *token, const td_token *next)
{
    token->kind = TD_TOKEN_WORD;
    token->kinds = 0;
    if (!next->lead.touches)
        td_token_add(token, ' ');
    for (const char *c = next->text; *c; c++)
        td_token_add(token, *c);
}

bool td_token_is_number(const td_token *token)
{
    unsigned sign = token->mark == '-' || token->mark == '+';
    unsigned point = token->digits < token->length && strchr(token->text, '.') != NULL;
    return token->digits > 0 && token->digits + sign + point == token->length;
}

bool td_closes_item(const td_token *item, int c)
{
    return c == ')' && strchr(item->text, '(') && !strchr(item->text, ')');
}

bool td_settle_item(td_token *item)
{
    if (td_is_digit(item->mark))
        return false;
    const char *last = item->text;
    for (const char *c = last; *c; c++)
        last = *c == '.' || *c == ':' ? c + 1 : last;
    bool is_some = td_matches(last, "some(*") && strchr(last, ')') == item->text + item->used - 1;
    td_token inner;
    td_token_start(&inner, item->start);
    for (const char *c = is_some ? last + strlen("some(") : last; c[is_some]; c++)
        td_token_add(&inner, *c);
    bool is_hole = !is_some && td_spells(last, TD_WORD_HOLE) && (last == item->text || inner.length > 2);
    if (is_hole || (is_some && td_token_is_whole(&inner)))
        *item = inner;
    return is_hole;
}

td_cue td_token_cue(const td_token *token)
{
    if (td_is(token, TD_WORD_NOT_CUE))
        return TD_CUE_NONE;
    return td_is(token, TD_WORD_EXPECTED) ? TD_CUE_EXPECTED : td_is(token, TD_WORD_CUE) ? TD_CUE_OUTPUT : TD_CUE_NONE;
}

td_cue td_label_cue(const td_token *before, const td_token *word)
{
    td_cue cue = td_token_cue(word);
    if (cue != TD_CUE_OUTPUT)
        return cue;
    if (td_is(before, TD_WORD_ATTEMPT) || td_is(word, TD_WORD_ATTEMPT))
        return TD_CUE_ATTEMPT;
    if (td_is(before, TD_WORD_CORRECT) || td_is(word, TD_WORD_CORRECT))
        return TD_CUE_CORRECT;
    return td_matches(word->text, "answer") ? TD_CUE_ANSWER : cue;
}
