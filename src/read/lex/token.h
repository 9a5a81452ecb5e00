/* A token, and what its words mean. */
#ifndef TD_READ_LEX_TOKEN_H
#define TD_READ_LEX_TOKEN_H

#include "base/bits.h"
#include "read/lex/cursor.h"
#include "read/lex/vocabulary.h"

#include <string.h>

/* No label or name is this long, so a token ends here however long its run goes on. */
enum { TD_TOKEN_LIMIT = 64 };

/* How much of it is quoted, which leaves room for one more escape and the dots. */
enum { TD_TOKEN_SHOWN = 32 };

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
    bool doubled;   /* the same mark, as in ++ */
    bool in_block;  /* the start of a block comment that is still open */
    int quote;      /* that opened a string on this line, which is not closed yet; or 0 */
    unsigned tabs;
} td_lead;

typedef struct td_token {
    td_token_kind kind;
    int mark; /* its first character */
    td_lead lead;
    td_spot start, end;
    bool typed;              /* with a backslash, as a newline may be */
    bool wide;               /* a mark that is not ASCII, though it may stand for one */
    bool endless;            /* a list too long to look past */
    uint8_t used;            /* of `text` */
    uint32_t labels, holes;  /* of a list */
    uint64_t length, digits; /* in characters */
    uint64_t value;          /* of the digits; it stops growing once it is past every limit */
    uint64_t hash;           /* of all the characters */
    uint64_t path;           /* the same, but mixed with the owners of a member, as in a.b or a->b */
    uint64_t kinds;          /* the bits of its td_word kinds */
    char text[48];           /* fit to quote: escaped, and cut short with "..." */
} td_token;

typedef enum td_name { TD_NAME_N, TD_NAME_X, TD_NAME_ROOT, TD_NAME_NONE } td_name;

/* How strongly what stands before `true` or `false` marks it as the case's answer. The stronger overrules. */
typedef enum td_cue {
    TD_CUE_NONE = 0,
    TD_CUE_UNCLEAR = 1, /* it may be an answer, but cannot be checked */
    TD_CUE_BARE = 2,
    TD_CUE_ATTEMPT = 3, /* what someone's code gave */
    TD_CUE_OUTPUT = 4,
    TD_CUE_ANSWER = 5,
    TD_CUE_CORRECT = 6,
    TD_CUE_EXPECTED = 7
} td_cue;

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

/* Returns 0 for a character that opens no bracket. */
static inline int td_closer_of(int opener)
{
    return opener == '[' ? ']' : opener == '{' ? '}' : opener == '(' ? ')' : 0;
}

static inline bool td_is_one_of(int c, const char *set)
{
    bool found = false; /* of a constant set, compilers make one test of bits */
    for (size_t i = 0, size = strlen(set); i < size; i++)
        found |= set[i] == c;
    return found;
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

static inline bool td_is(const td_token *token, td_word kind)
{
    return token->kinds >> kind & 1;
}

static inline bool td_is_answer(const td_token *token)
{
    return td_is(token, TD_WORD_TRUE) || td_is(token, TD_WORD_FALSE);
}

static inline td_name td_token_name(const td_token *token)
{
    return (td_name)td_lowest_bit(token->kinds | 1 << TD_NAME_NONE);
}

static inline uint64_t td_hash(uint64_t hash, int c)
{
    return (hash ^ (unsigned)c) * UINT64_C(0x9E3779B97F4A7C15);
}

/* Starts an empty word. */
static inline void td_token_start(td_token *token, td_spot start)
{
    static const td_token empty = {.kind = TD_TOKEN_WORD};
    *token = empty; /* a copy is quicker than the string instruction that compilers clear this much with */
    token->start = start;
}

void td_token_add(td_token *token, int c);

/* Adds another token's text, to quote both. */
void td_token_join(td_token *token, const td_token *next);

bool td_token_is_number(const td_token *token);

/* Is that a ) that belongs to the item so far, as in Some(1)? */
bool td_closes_item(const td_token *item, int c);

/* Makes a label of Some(1), and a hole of util.NULL. Returns whether the item is a hole. */
bool td_settle_item(td_token *item);

td_cue td_token_cue(const td_token *token);

/* The cue of a word, as the token before it ranks it: "My output", "Correct answer". */
td_cue td_label_cue(const td_token *before, const td_token *word);

#endif
