/* The functions and variables among a solution's tokens, and which tokens may be changed.
 *
 * A token is *live* if it lies in the entry point, in a function that this names, and so on, or in the declaration of
 * a variable that those use. It is *fixed* if it is no part of what is computed: an import, a type, a function's head.
 */
#ifndef SEARCH_OUTLINE_H
#define SEARCH_OUTLINE_H

#include "search/tokens.h"

enum { MOST_PARAMETERS = 8 };

typedef struct function {
    token *name, *body, *end;               /* the body starts with its brace, if it has one */
    token *start;                           /* its first statement, after any docstring */
    token *parameters[MOST_PARAMETERS + 1]; /* without Python's self; NULL follows the last */
    const struct function *outer;
    bool needs_this; /* to be called */
} function;

typedef struct outline {
    dialect written_in;
    const char *code;
    token *tokens;
    function *functions;
    size_t function_count;
    const function *entry; /* NULL if it was not found */
} outline;

outline outline_of(const char *code, dialect written_in, const char *entry);
void free_outline(outline *code);

/* Is the variable that is mentioned at `mention` known at `t`? */
bool is_in_scope(const token *mention, const token *t);

/* Its word, without the this. of a field. */
const char *plain_name(const token *t);

/* The function that a name calls, or NULL. */
const function *function_named(const outline *code, const token *name);

#endif
