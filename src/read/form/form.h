/* The forms: each takes one small step through the tokens, and reports events. A function that returns a bool returns
 * false, with nothing taken, if the text is not of its form. dispatch.c tries them in turn. */
#ifndef TD_READ_FORM_FORM_H
#define TD_READ_FORM_FORM_H

#include "read/form/event.h"
#include "read/form/phrase.h"

enum { TD_MAX_DEPTH = 64, TD_MOST_PASSED = 32, TD_ASIDES_ROOM = TD_LIMIT(4 * 1024 * 1024, 1024) };

/* Where running text stands after a list: see position.c. */
typedef struct td_position_state {
    enum { TD_WANTS_NOTHING, TD_WANTS_N, TD_WANTS_X } wants;
    unsigned commas;
    bool after_bare;  /* the list is bare */
    bool answer_next; /* only marks have come since a part of a case */
} td_position_state;

typedef struct td_skip_state {
    enum { TD_SKIPS_NOTHING, TD_SKIPS_EXPLANATION, TD_SKIPS_STDOUT, TD_SKIPS_ASIDE } skips;
    bool may_be_over;    /* what a solution printed, so that a whole case is not part of it */
    int quote;           /* that ends the aside */
    bool below_branches; /* the line before was part of a drawing */
} td_skip_state;

/* See follow.c. The ends are offsets in the input. */
typedef struct td_follow_state {
    uint64_t indent;          /* of the present line, and more after the words that open a block */
    uint64_t block_indent[2]; /* of the block's first value, in code and in a block comment */
    bool opens_block;         /* the line does, which may close with it */
    uint64_t seen_end, arguments_end, data_end;
    uint64_t allowed_end; /* of names that are no mentions */
} td_follow_state;

/* Where the cells of a table's line start and end. */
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

typedef struct td_frame {
    int closer;
    td_place opened;
    bool is_text;      /* a string or array that is read as running text, */
    unsigned brackets; /* and how many are open in it */
    bool has_root;
    td_position_state outside; /* of a block comment, whose closer is * */
    unsigned quotes;           /* that stand open around the root */
} td_frame;

typedef struct td_json_state {
    td_frame frames[TD_MAX_DEPTH];
    unsigned depth;
    bool is_code; /* so the open brackets were no objects after all */
} td_json_state;

typedef struct td_asides {
    char *text; /* an excerpt, with its place marks */
    size_t size, capacity;
    uint64_t count;   /* so far */
    bool has_list;    /* perhaps; if not, they hold no case */
    uint64_t line;    /* of the latest */
    bool awaits_line; /* the latest was a string that ends with a typed newline, as a notebook's lines do */
    bool beside_case; /* so that they can only give notes */
    bool failed;      /* memory ran out */
} td_asides;

/* What a run of text holds, as far as it matters to whether a case may be in it. */
typedef struct td_sifted {
    bool has_bracket;
    bool has_pair;  /* two numbers with only what a list or a call puts between them */
    bool has_value; /* a number or a bracket that x or a tree's name is given */
    bool has_break; /* a typed newline, */
    bool ends_line; /* perhaps last */
} td_sifted;

typedef struct td_forms {
    td_lexer lexer;
    td_events events;
    td_variables variables;
    td_asides *asides; /* NULL while they are what is read */
    td_position_state position;
    td_skip_state skip;
    td_follow_state follow;
    td_json_state json;
    td_table_state table;
    bool after_blank;    /* a blank line has come since the last list or answer of the running text */
    uint64_t denial_end; /* the offset at which the latest negated assertion ends */

    uint64_t passed[TD_MOST_PASSED]; /* where the latest strings and cells start that no form reads, for repeats.c */
    unsigned passed_count;
} td_forms;

void td_step_forms(td_forms *forms);

/* The forms, in the order in which they are tried. Each has its grammar above it. */
bool td_form_json(td_forms *forms);
bool td_form_header(td_forms *forms);
bool td_form_table(td_forms *forms);
bool td_form_skip(td_forms *forms);
bool td_form_position(td_forms *forms);
bool td_form_drawing(td_forms *forms);
bool td_start_json(td_forms *forms);
bool td_form_signature(td_forms *forms);
bool td_form_call(td_forms *forms);
bool td_form_name(td_forms *forms);
void td_form_prose(td_forms *forms);

/* position.c and drawing.c */
unsigned td_numbers_after(td_lexer *lexer, unsigned at); /* how many follow the list there by position, up to 2 */
/* Is that a list with two numbers after it, of which the first, past those marks, is its n? */
bool td_has_n_and_x(td_lexer *lexer, unsigned at, const char *marks);
bool td_list_later_on_line(td_lexer *lexer, unsigned at);
void td_claim_list(td_forms *forms, unsigned at, bool named, td_variable *variable);
void td_finish_value(td_forms *forms, const td_token *value, td_name name, unsigned flags);
bool td_above_branches(td_lexer *lexer, unsigned at);

/* follow.c */
void td_follow(td_forms *forms); /* sees the next token, which is left to the forms */
void td_end_block(td_forms *forms, const td_token *token);
void td_start_block(td_forms *forms, unsigned names); /* those in that many tokens are the block's own */
void td_reuse_name(td_forms *forms, const td_token *name);

/* asides.c */
td_sifted td_sift(td_cursor *cursor, int stop, size_t room);
void td_take_aside(td_forms *forms, int quote);

static inline bool td_may_hold_case(td_sifted string)
{
    return string.has_bracket && (string.has_pair || string.has_value);
}

/* Begins a refusal, and returns the error to fill in. */
static inline td_error *td_damage(td_forms *forms, bool fatal)
{
    td_event *event = td_emit(&forms->events, TD_EVENT_DAMAGE, TD_NOWHERE);
    event->flags = fatal ? TD_FATAL : 0;
    return &event->message;
}

static inline void td_note(td_forms *forms, td_place place, const char *sentence)
{
    TD_TELL(&td_emit(&forms->events, TD_EVENT_NOTE, place)->message, TD_OK, place, sentence);
}

static inline void td_refuse_changed_list(td_forms *forms, td_place place)
{
    TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, place,
            "a list that is sliced, added to or reordered is not read: write the tree as one list");
}

static inline void td_pass_over(td_forms *forms, const td_token *first)
{
    forms->passed[forms->passed_count++ % TD_MOST_PASSED] = first->start.offset;
}

/* Takes what can be seen of the rest of the line. */
static inline void td_take_line(td_lexer *lexer)
{
    while (!td_ends_line_at(lexer, 0))
        td_take(lexer, 1);
}

#endif
