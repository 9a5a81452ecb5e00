/* The lists and numbers that text may refer to later: those given to a variable, and lists that nothing has claimed.
 * A list is kept as its text. The reader forgets the oldest once they take too much room. */
#ifndef TD_READ_FORM_VARIABLES_H
#define TD_READ_FORM_VARIABLES_H

#include "read/lex/lexer.h"

enum { TD_VARIABLES_ROOM = TD_LIMIT(4 * 1024 * 1024, 2048) };

typedef struct td_variable {
    struct td_variable *newer, *same_bucket;
    uint64_t key;   /* its name's path, inverted in a block comment; 0 if it has no name */
    td_token value; /* a number, or a list's token; its place tells one list from another */
    bool is_list, claimed;
    bool spent;        /* a call has used it or its block has ended, so the name may take another value */
    uint64_t obstacle; /* the first line that keeps a call from using it, or 0: see follow.c */
    uint64_t reused;   /* from this indent on, the name has stood for something unknown; or 0 */
    size_t size;       /* of the text; 0 for a list that is bare or too long */
    char text[];
} td_variable;

typedef struct td_variables {
    td_variable *oldest, *newest, **buckets;
    td_variable *unsettled;   /* none before it is still unclaimed; NULL if none at all is */
    td_variable *of_block[2]; /* the first of the present block, in code and in a block comment; or NULL */
    size_t room_taken;
    uint64_t count;  /* so far */
    bool in_block;   /* a comment, whose variables are its own */
    bool has_others; /* than root, n and x */
    bool failed;     /* memory ran out */
} td_variables;

/* Remembers a token that the lexer still holds. `name` may be NULL. Returns NULL if memory ran out. */
td_variable *td_remember(td_variables *all, const td_token *name, const td_lexer *lexer, const td_token *value,
                         bool is_list);

/* The same for a copy of `like`, with that text. */
td_variable *td_add_variable(td_variables *all, const td_token *name, const td_variable *like, const void *text);

/* In a block comment the first finds only the comment's variables, and the second also those outside. */
td_variable *td_find_own(td_variables *all, const td_token *name);
td_variable *td_find_variable(td_variables *all, const td_token *name);

void td_forget_oldest(td_variables *all);
void td_variables_free(td_variables *all);

static inline void td_obstruct(td_variable *variable, const td_token *token)
{
    if (variable && !variable->obstacle)
        variable->obstacle = token->start.place.line;
}

static inline bool td_same_place(td_place a, td_place b)
{
    return a.line == b.line && a.column == b.column;
}

#endif
