/* Short runs of tokens that several forms share. These only look ahead. `at` counts tokens from the lexer's next, and
 * a function that returns such a count returns 0 for "no" where that cannot be an answer. */
#ifndef TD_READ_FORM_PHRASE_H
#define TD_READ_FORM_PHRASE_H

#include "read/form/variables.h"

unsigned td_past_lines(td_lexer *lexer, unsigned at, const char *marks);

/* Past those marks, and past line ends and comments if `marks` holds a newline. */
static inline unsigned td_past(td_lexer *lexer, unsigned at, const char *marks)
{
    while (!strchr(marks, '\n') && td_token_is_mark(td_look(lexer, at), marks))
        at++;
    const td_token *token = td_look(lexer, at);
    bool may_go_on = token->kind == TD_TOKEN_MARK || token->kind == TD_TOKEN_NEWLINE || token->lead.in_block;
    return strchr(marks, '\n') && may_go_on ? td_past_lines(lexer, at, marks) : at;
}

/* `before` is the token before it. */
bool td_is_comment(td_lexer *lexer, unsigned at, const td_token *before);

/* After a word: past the = or : that makes it a name. */
unsigned td_past_sign(td_lexer *lexer, unsigned at);

/* Past the bracket or list that opens there, with all that it holds. */
unsigned td_past_bracket(td_lexer *lexer, unsigned at);

/* Does what stands there, after a list, make another list of it? */
bool td_changes_list(td_lexer *lexer, unsigned at);

/* Which of root, n and x stands there with such a sign. */
td_name td_name_at(td_lexer *lexer, unsigned at);

/* A label and then a label or hole, with which a bare list starts. Returns how many items there are, up to three. */
unsigned td_bare_items(td_lexer *lexer, unsigned at);

/* Is that bracket a list, or what is left of a damaged one? */
bool td_resembles_list(td_lexer *lexer, unsigned at);

/* Copies the value there. An expression becomes one word, so that its first number cannot pass for it. */
void td_value_at(td_lexer *lexer, unsigned at, td_token *value);

/* Past a label such as "Expected output:", at the answer after it. */
unsigned td_past_cue(td_lexer *lexer, unsigned at);

/* Past btreeGameWinningMove, in any of its spellings. */
unsigned td_past_call_name(td_lexer *lexer, unsigned at);

/* Is it one node, as in TreeNode(1, None, None), and no list? `before` may be NULL. */
bool td_is_constructor(const td_token *before, const td_token *bracket);

/* What stands where a tree is expected, inside any calls, types and quotes. */
typedef struct td_tree_phrase {
    enum { TD_TREE_UNKNOWN, TD_TREE_LIST, TD_TREE_NULL, TD_TREE_VARIABLE } kind;
    unsigned at;
    td_variable *variable;
    bool changed;            /* the list is sliced, added to or reordered on its way */
    td_variable *obstructed; /* the tree is unknown, since this cannot be followed */
} td_tree_phrase;

td_tree_phrase td_find_tree(td_lexer *lexer, td_variables *variables, unsigned at);

static inline bool td_mark_at(td_lexer *lexer, unsigned at, const char *marks)
{
    return td_token_is_mark(td_look(lexer, at), marks);
}

static inline td_token_kind td_kind_at(td_lexer *lexer, unsigned at)
{
    return td_look(lexer, at)->kind;
}

static inline bool td_ends_line_at(td_lexer *lexer, unsigned at)
{
    return td_token_ends_line(td_look(lexer, at));
}

/* At the next of those marks, or else at the end of the line. */
static inline unsigned td_until(td_lexer *lexer, unsigned at, const char *marks)
{
    while (!td_ends_line_at(lexer, at) && !td_mark_at(lexer, at, marks))
        at++;
    return at;
}

static inline const td_token *td_before(td_lexer *lexer, unsigned at)
{
    return at ? td_look(lexer, at - 1) : &lexer->taken;
}

/* Is that token in a block comment that opens on the way to it? */
static inline bool td_in_comment_at(td_lexer *lexer, unsigned at)
{
    return td_look(lexer, at)->lead.in_block && !lexer->taken.lead.in_block;
}

static inline bool td_is_empty_list(const td_token *token)
{
    return token->kind == TD_TOKEN_LIST && token->labels + token->holes == 0;
}

#endif
