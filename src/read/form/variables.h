/* The lists and numbers that text may refer to later: those given to a variable, and lists that nothing has claimed.
 * A list is kept as its text. The reader forgets the oldest once they take too much room. */
#ifndef TD_READ_FORM_VARIABLES_H
#define TD_READ_FORM_VARIABLES_H

#include "read/lex/lexer.h"

enum { TD_VARIABLES_ROOM = TD_LIMIT(4 * 1024 * 1024, 2048), TD_MOST_PARAMETERS = TD_LIMIT(64, 8) };

/* Members of two owners are two variables, but the latest may be what the name alone means. So each variable is indexed
 * by its path, as a.t, and by its name, as t. */
enum { TD_BY_PATH, TD_BY_NAME, TD_INDEXES };

typedef struct td_variable {
    struct td_variable *newer, *same_bucket[TD_INDEXES];
    uint64_t key[TD_INDEXES], path;
    td_token value; /* a number, or a list's token; its place tells one list from another */
    bool is_list, claimed;
    bool changed;    /* by code, so that it no longer has that value */
    uint64_t shared; /* if it is one of two names of one list: 1 + `shared_changes` when it became so */
    uint64_t indent; /* of its line */
    bool is_nested;  /* it replaced a value that was indented less, so past its block either may hold */
    td_place lent;   /* where code got hold of it that may change it unseen */
    size_t size;     /* of the text; 0 for a list that is bare or too long */
    char text[];
} td_variable;

/* A name that hides a variable outside its function. */
typedef struct td_parameter {
    uint64_t name;
    uint64_t indent; /* of the function's first line */
    uint64_t salt;   /* keeps the values that it is given apart from those outside */
    bool is_local;   /* it is assigned in the function, and not passed to it */
} td_parameter;

typedef struct td_variables {
    td_variable *oldest, *newest, **buckets;
    td_variable *unsettled; /* none before it is still unclaimed; NULL if none at all is */
    size_t room_taken;
    uint64_t indent;                /* the column that the present line starts at */
    uint64_t indent_of_values;      /* that it assigns: one more, if it starts a branch or a loop */
    uint64_t count, shared_changes; /* so far */
    td_parameter parameters[TD_MOST_PARAMETERS];
    unsigned hidden;      /* how many of those hide a variable here */
    bool assigns_locally; /* as Python and Ruby do in a function, with no declaration */
    bool in_block;        /* a comment, whose variables are its own */
    bool has_others;      /* than root, n and x */
    bool failed;          /* memory ran out */
} td_variables;

/* Remembers a token that the lexer still holds. `name` may be NULL. Returns NULL if memory ran out. */
td_variable *td_remember(td_variables *all, const td_token *name, const td_lexer *lexer, const td_token *value,
                         bool is_list);

/* Gives a list a further name, which `shares` the list itself or has something made of it. */
td_variable *td_remember_again(td_variables *all, const td_token *name, td_variable *list, bool shares);

/* The variable of just that path, or else the latest that it may mean, as Data.tree may mean tree. */
td_variable *td_find_variable(td_variables *all, const td_token *name);

/* The same, but in a block comment only one that the comment has set. */
td_variable *td_find_to_change(td_variables *all, const td_token *name);

/* For a variable that is given something else. */
void td_unname(td_variables *all, const td_token *name);

/* Is it a parameter that has not been given a value? */
bool td_is_parameter(td_variables *all, const td_token *name);
void td_add_parameter(td_variables *all, const td_token *name);

/* Before an assignment that makes a function's own variable: hides the one outside, until the function ends. */
void td_add_local(td_variables *all, const td_token *name);

void td_forget_oldest(td_variables *all);
void td_variables_free(td_variables *all);

static inline bool td_has_changed(const td_variables *all, const td_variable *variable)
{
    return variable->changed || (variable->is_nested && all->indent < variable->indent) ||
           (variable->shared && variable->shared <= all->shared_changes);
}

static inline bool td_same_place(td_place a, td_place b)
{
    return a.line == b.line && a.column == b.column;
}

#endif
