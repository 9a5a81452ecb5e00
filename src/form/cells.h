/* Where the cells of a table's line start and end. */
#ifndef TD_FORM_CELLS_H
#define TD_FORM_CELLS_H

#include "form/phrase.h"

enum { TD_COLUMN_OUTPUT = TD_NAME_NONE, TD_COLUMN_EXPECTED, TD_COLUMN_ROLES };

typedef struct td_row {
    unsigned column, brackets;
    bool begun, quoted;
    bool reopens; /* the cell is in quotes, so that another quote is one of a doubled pair */
} td_row;

typedef struct td_table_state {
    int delimiter; /* 0 until there is a header */
    unsigned columns;
    unsigned column_of[TD_COLUMN_ROLES]; /* from 1, or 0; the first are by td_name */
    bool in_row, row_has_tree, row_refused;
    bool interrupted; /* by words since its last row */
    bool outdated;    /* by words in several cells, which may be another table's header */
    bool on_trial;    /* its header is a comment, and no row has come */
    td_place row_start;
    td_row row;
} td_table_state;

bool td_ends_row(const td_row *row, const td_token *token);

/* Moves over a token. Returns true if it is the first of a cell's content. */
bool td_advance_row(const td_table_state *table, td_row *row, const td_token *token);

/* Is nothing but wrapping left of the cell? */
bool td_ends_cell(const td_table_state *table, td_row row, td_lexer *lexer, unsigned at);

/* `end` is where the row ends, which may be after tabs. */
unsigned td_count_cells(const td_table_state *table, td_row row, td_lexer *lexer, unsigned end);

#endif
