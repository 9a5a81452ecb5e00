/* Characters to words and numbers. */
#ifndef TD_READ_TOKEN_H
#define TD_READ_TOKEN_H

#include "read/input.h"

/* No label is this long, so reading can stop here however long a run of digits goes on. */
enum { TD_TOKEN_LIMIT = 64 };

typedef struct td_token {
    td_place place;
    uint64_t length, digits; /* in characters */
    uint64_t value;          /* of the digits; it stops growing once it is past every limit */
    unsigned used;
    char text[48]; /* fit to quote: escaped, and cut short with "..." */
} td_token;

typedef enum td_name { TD_NAME_NONE, TD_NAME_ROOT, TD_NAME_N, TD_NAME_X } td_name;

/* How strongly what stands before `true` or `false` marks it as the case's answer. */
typedef enum td_cue { TD_CUE_NONE, TD_CUE_BARE, TD_CUE_OUTPUT, TD_CUE_EXPECTED } td_cue;

static inline bool td_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool td_is_quote(int c)
{
    return c == '"' || c == '\'' || c == '`';
}

static inline bool td_is_opener(int c)
{
    return c == '[' || c == '{';
}

static inline bool td_is_closer(int c)
{
    return c == ']' || c == '}';
}

static inline int td_closer_of(int opener)
{
    return opener == '[' ? ']' : '}';
}

bool td_is_letter(int c);

/* Passes every character that is in `set`, and returns the next. */
int td_skip_all(td_input *input, const char *set);

bool td_at_number(td_input *input);
bool td_at_comment(td_input *input);

void td_token_start(td_token *token, td_place place);
void td_token_add(td_token *token, int c);

/* Reads a word or a number, with all that clings to it: 2.5, 3rd and 2026-01-31 are one token each.
 * Anything else is a token of one character, and the end of the input a token of none. */
void td_read_token(td_input *input, td_token *token);

/* Reads a quoted string, which ends with its line at the latest. */
void td_read_string(td_input *input, td_token *token);

static inline bool td_token_is_whole(const td_token *token)
{
    return token->digits > 0 && token->digits == token->length;
}

/* Whole, or with a sign or a decimal point. */
bool td_token_is_number(const td_token *token);
bool td_token_is_hole(const td_token *token);

/* These ignore letter case; `word` is in lower case. */
bool td_token_is(const td_token *token, const char *word);
bool td_token_starts(const td_token *token, const char *word);

bool td_token_is_answer(const td_token *token);
bool td_token_is_explanation(const td_token *token);
bool td_token_is_input(const td_token *token);
td_name td_token_name(const td_token *token);
td_cue td_token_cue(const td_token *token);

#endif
