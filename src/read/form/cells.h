/* Where the cells of a table's line start and end. */
#ifndef TD_READ_FORM_CELLS_H
#define TD_READ_FORM_CELLS_H

#include "read/form/phrase.h"

typedef struct td_row {
    unsigned column, brackets;
    bool begun, quoted;
    bool reopens; /* the cell is in quotes, so that another quote is one of a doubled pair */
} td_row;

typedef struct td_table_state {
    int delimiter; /* 0 until there is a header */
    unsigned columns;
    unsigned column_of[TD_NAME_NONE]; /* from 1, or 0 */
    uint8_t cue_of[TD_MOST_TOKENS];   /* each column's td_cue */
    bool by_input;                    /* the tree's column is only called input, and may hold something else */
    bool is_cut;                      /* its header goes on past the limit of looking ahead */
    bool in_row, row_has_tree, row_refused;
    bool subtitled;   /* since its last row, by a line that has its cells */
    bool interrupted; /* by any other words */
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

/* The closer of a remark that opens there after a word, as in "time [ms]" or "Small (n = 3)"; or else `at`. */
unsigned td_end_of_remark(td_lexer *lexer, unsigned at);

/* `end` is where the row ends, which may be after tabs. */
unsigned td_count_cells(const td_table_state *table, td_row row, td_lexer *lexer, unsigned end);

#endif
