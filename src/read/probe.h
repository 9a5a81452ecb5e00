/* Looking ahead to tell a case from the text around it. No probe consumes anything. */
#ifndef TD_READ_PROBE_H
#define TD_READ_PROBE_H

#include "read/token.h"

/* What may wrap a case or a value and means nothing: spaces, quotes and Markdown's bold type. */
#define TD_WRAPPING " \"'`*"

typedef enum td_bracket {
    TD_BRACKET_LIST,
    TD_BRACKET_OBJECT,
    TD_BRACKET_GROUP, /* holds other brackets, as in [[1,2,3],3,1] or an array of objects */
    TD_BRACKET_PROSE  /* [Easy], a link, an index, a block of code */
} td_bracket;

/* What a bracket is, seen from just inside it. `named` if it follows "root =", and `fresh` if it starts
 * its line. */
td_bracket td_probe_bracket(td_input *input, int opener, bool named, bool fresh);

typedef enum td_row {
    TD_ROW_OTHER,
    TD_ROW_PAIR,    /* two labels: a bare list, or n and x */
    TD_ROW_LONGER,  /* a label, a label or #, and more items: a bare list, or n and x and something else */
    TD_ROW_OF_HOLES /* a label and a hole that is no #: a bare list */
} td_row;

/* What the rest of a line starts with. */
td_row td_probe_row(td_input *input);

/* After a number: does it belong to a sentence, as in "2. Second case" or "23 / 75 testcases passed"? */
bool td_probe_sentence(td_input *input);

/* The next character that is not in `set`. */
int td_probe_past(td_input *input, const char *set);

/* The next token. */
void td_probe_token(td_input *input, td_token *token);

/* After a word: is it followed by = or :, so that it names a value? Returns that character, or 0. */
int td_probe_assignment(td_input *input);

/* Is nothing but wrapping, commas and a comment left of this line? */
bool td_probe_line_ends(td_input *input);

/* Does a case start here, with a list or a name? */
bool td_probe_case(td_input *input);

/* Does a list start in this line? */
bool td_probe_line_has_list(td_input *input);

#endif
