/* The lists and numbers that text may refer to later: those given to a variable, and lists that nothing has claimed.
 * A list is kept as its text. The reader forgets the oldest once they take too much room. */
#ifndef TD_READ_FORM_VARIABLES_H
#define TD_READ_FORM_VARIABLES_H

#include "read/lex/lexer.h"

enum { TD_VARIABLES_ROOM = TD_LIMIT(4 * 1024 * 1024, 2048) };

typedef struct td_variable {
    struct td_variable *newer, *same_bucket;
    uint64_t name, path; /* the hashes of its token */
    td_token value;      /* a number, or a list's token; its place tells one list from another */
    bool is_list, claimed;
    size_t size; /* of the text; 0 for a list that is bare or too long */
    char text[];
} td_variable;

typedef struct td_variables {
    td_variable *oldest, *newest, *buckets[256];
    td_variable *unsettled; /* none before it is still unclaimed; NULL if none at all is */
    size_t room_taken;
    bool failed; /* memory ran out */
} td_variables;

/* Remembers a token that the lexer still holds. `name` may be NULL. Returns NULL if memory ran out. */
td_variable *td_remember(td_variables *all, const td_token *name, const td_lexer *lexer, const td_token *value,
                         bool is_list);

/* Gives a list a further name. */
td_variable *td_remember_again(td_variables *all, const td_token *name, td_variable *list);

/* The variable of just that path, or else the latest that it may mean, as Data.tree may mean tree. */
td_variable *td_find_variable(td_variables *all, const td_token *name);

/* For a variable that is given something else. */
void td_unname(td_variables *all, const td_token *name);

void td_forget_oldest(td_variables *all);

static inline bool td_same_place(td_place a, td_place b)
{
    return a.line == b.line && a.column == b.column;
}

#endif
