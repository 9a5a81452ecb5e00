/* A solution's code as tokens, with its brackets and statements. There is no parser: where this misreads, a changed
 * copy does not compile or does not pass, and nothing is said of it. */
#ifndef SEARCH_TOKENS_H
#define SEARCH_TOKENS_H

#include "search/text.h"

typedef enum dialect { IN_PYTHON, IN_JAVASCRIPT, IN_C, IN_CPP, IN_JAVA, DIALECTS } dialect;
typedef enum token_kind { NO_TOKEN, NAME, KEYWORD, LITERAL, SIGN } token_kind;

/* The least expression that can hold a token. In `return a + 1 > b || c`, `a` is an operand, `a + 1` a sum,
 * `a + 1 > b` a clause, and all after the keyword a value. */
typedef enum extent { OUTSIDE, VALUE, CLAUSE, SUM, OPERAND } extent;

typedef struct token {
    const char *at, *end;
    char word[32]; /* as `spell` takes it; self.total is the one name this.total */
    token_kind kind;
    extent level;
    size_t line;
    const char *margin;         /* the start of its line, if it is the first there */
    struct token *mate, *outer; /* the bracket that matches it, and the one that is open around it */
    struct token *statement;    /* the first token of its statement. The head of an `if` or a loop counts as one */
    bool is_block;              /* a brace around statements */
    /* The rest is for outline.h. */
    const struct function *function;
    struct token *same; /* the first token with this word */
    bool is_live, is_fixed, is_variable, is_node, is_collection;
} token;

/* Two empty tokens stand before the first, and a few after the last. Release `tokens - 2` with free. */
token *tokens_of(const char *code, dialect written_in);

/* Is its word one of these, which spaces part? */
bool is(const token *t, const char *words);

/* Each returns the token after what starts at `t`: it or its bracket, an expression of that level, or a statement. */
token *past(const token *t);
token *past_level(const token *t, extent least);
token *past_statement(const token *t);

bool starts_level(const token *t, extent least);
bool is_loop_head(const token *t);

/* Appends code that is written in the words that all dialects share, such as `if (a == null) then return false;`.
 * Returns how many bytes of it make the first word, which is all that it appends. */
size_t spell(text *to, const char *shared, dialect written_in);

#endif
