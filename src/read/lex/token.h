/* A token, and what its words mean. */
#ifndef TD_READ_LEX_TOKEN_H
#define TD_READ_LEX_TOKEN_H

#include "read/lex/cursor.h"

/* No label or name is this long, so a token ends here however long its run goes on. */
enum { TD_TOKEN_LIMIT = 64 };

typedef enum td_token_kind {
    TD_TOKEN_END, /* of the input, or of a string that is read as text */
    TD_TOKEN_FAR, /* past the limit of looking ahead */
    TD_TOKEN_NEWLINE,
    TD_TOKEN_WORD,   /* with all that clings to it: 3rd and 2026-01-31 are words */
    TD_TOKEN_NUMBER, /* whole, or with a sign or a decimal point */
    TD_TOKEN_MARK,
    TD_TOKEN_LIST /* brackets that hold only labels and holes */
} td_token_kind;

/* What stands before a token. */
typedef struct td_lead {
    bool starts_line;
    bool first;     /* nothing but wrapping, on its line */
    bool touches;   /* no space */
    bool continues; /* the earlier part of an overlong word */
    unsigned tabs;
} td_lead;

typedef struct td_token {
    td_token_kind kind;
    int mark; /* its first character */
    td_lead lead;
    td_spot start, end;
    bool typed;              /* with a backslash, as a newline may be */
    bool endless;            /* a list too long to look past */
    uint32_t labels, holes;  /* of a list */
    uint64_t length, digits; /* in characters */
    uint64_t value;          /* of the digits; it stops growing once it is past every limit */
    uint64_t hash;           /* of all the characters */
    uint64_t path;           /* the same, but mixed with the owners of a member, as in a.b or a->b */
    unsigned used;
    char text[48]; /* fit to quote: escaped, and cut short with "..." */
} td_token;

typedef enum td_name { TD_NAME_N, TD_NAME_X, TD_NAME_ROOT, TD_NAME_NONE } td_name;

/* How strongly what stands before `true` or `false` marks it as the case's answer. The stronger overrules. */
typedef enum td_cue {
    TD_CUE_NONE = 0,
    TD_CUE_UNCLEAR = 1, /* it may be an answer, but cannot be checked */
    TD_CUE_BARE = 2,
    TD_CUE_ATTEMPT = 3, /* what someone's code gave */
    TD_CUE_OUTPUT = 4,
    TD_CUE_CORRECT = 5,
    TD_CUE_EXPECTED = 6
} td_cue;

static inline bool td_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool td_is_space(int c)
{
    return c == ' ' || c == '\t';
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

/* Or 0. */
static inline int td_closer_of(int opener)
{
    return opener == '[' ? ']' : opener == '{' ? '}' : opener == '(' ? ')' : 0;
}

static inline bool td_is_one_of(int c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set != 0;
}

/* What may stand around a case or a value and means nothing: quotes and Markdown's bold type. */
#define TD_WRAPPING "\"'`*"

static inline bool td_token_is_mark(const td_token *token, const char *marks)
{
    return token->kind == TD_TOKEN_MARK && td_is_one_of(token->mark, marks);
}

/* Is there nothing more to see on this line? */
static inline bool td_token_ends_line(const td_token *token)
{
    return token->kind == TD_TOKEN_NEWLINE || token->kind == TD_TOKEN_END || token->kind == TD_TOKEN_FAR;
}

static inline bool td_token_is_whole(const td_token *token)
{
    return token->digits > 0 && token->digits == token->length;
}

/* Starts an empty word. */
void td_token_start(td_token *token, td_spot start);
void td_token_add(td_token *token, int c);

/* Adds another token's text, to quote both. */
void td_token_join(td_token *token, const td_token *next);

bool td_token_is_number(const td_token *token);
bool td_token_is_hole(const td_token *token);

/* These ignore letter case. `words` is in lower case and parted by spaces; a * before or after one stands for
 * any text. */
bool td_token_is(const td_token *token, const char *words);

/* A token's text holds other scripts as escapes. */
#define TD_WORDS_INPUT "input \\u8f93\\u5165 \\u8f38\\u5165"                /* 输入, 輸入 */
#define TD_WORDS_OUTPUT "output \\u8f93\\u51fa \\u8f38\\u51fa"              /* 输出, 輸出 */
#define TD_WORDS_EXPECTED "expect* \\u9884\\u671f* \\u9810\\u671f*"         /* 预期, 預期 */
#define TD_WORDS_EXPLANATION "explanation* \\u89e3\\u91ca* \\u89e3\\u91cb*" /* 解释, 解釋 */
#define TD_WORDS_STDOUT "stdout \\u6807\\u51c6\\u8f93\\u51fa"               /* 标准输出 */
#define TD_WORDS_ANSWER "true false"

td_name td_token_name(const td_token *token);
td_cue td_token_cue(const td_token *token);

/* The cue of a word, as the token before it ranks it: "My output", "Correct answer". */
td_cue td_label_cue(const td_token *before, const td_token *word);

#endif
