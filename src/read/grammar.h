/* The grammar of cases: a machine that takes one small step of input at a time.
 *
 * text.c steps through free text and json.c through objects. Both report what they find to the
 * functions here, which gather a list, n and x into a case:
 *
 *     td_begin_list --> list is read --> td_set_field... --> td_end_case --> td_next_case returns it
 *
 * One list is in memory at a time, so a list that begins waits until the case before it is handed over.
 */
#ifndef TD_READ_GRAMMAR_H
#define TD_READ_GRAMMAR_H

#include "read/list.h"
#include "read/token.h"

enum { TD_MAX_DEPTH = 64 };

/* n or x, as written: checked only if a list turns up to make it part of a case. */
typedef struct td_field {
    bool given;
    td_token token;
} td_field;

typedef struct td_answer {
    td_cue cue; /* TD_CUE_NONE if no answer is stated */
    bool value;
    td_place place;
} td_answer;

typedef enum td_frame_kind { TD_FRAME_TEXT, TD_FRAME_OBJECT, TD_FRAME_ARRAY } td_frame_kind;

/* The whole input, or an open bracket or string. Each has an n and an x of its own. */
typedef struct td_frame {
    td_frame_kind kind;
    int closer;
    td_place opened;
    td_field n, x;
    td_answer answer;
    uint64_t lists_before;
    bool had_list;      /* of its own, not in a frame inside it */
    td_place null_root; /* of a root whose value is a hole, which is no fault until n or x joins it */
    td_place stray;     /* of an n or x with no list, in an object inside this frame */
} td_frame;

/* What free text remembers of the line so far. */
typedef struct td_line {
    bool begun; /* something other than wrapping has been seen */
    enum { TD_AFTER_TEXT, TD_AFTER_LIST_OR_N, TD_AFTER_X } after;
    td_name name;      /* a name that waits for its value, */
    bool name_is_sure; /* and cannot be a heading such as "n: the number of nodes" */
    bool quoted;       /* a quote was the last mark */
    unsigned numbers;  /* in a row, */
    td_place first_number;
    unsigned prose_brackets;
    td_cue cue, cue_above;
    bool label_open; /* the cue's label may have more words */
} td_line;

typedef struct td_grammar {
    td_input input;
    td_list_reader list;
    int32_t override_x;   /* or TD_NONE */
    bool wait_for_answer; /* hand a case over only when no stated answer can follow */

    td_frame frames[TD_MAX_DEPTH + 1], *frame;
    td_line line;
    uint64_t lists;

    struct {
        bool waiting;
        td_place place;
        int closer, quote;
    } opening;
    td_frame *owner;  /* the frame whose case has a list and has not ended; or NULL */
    bool by_position; /* that case may still take numbers that have no name */
    bool settled;     /* a line has ended since that case last grew */

    bool case_ready; /* `list` and the next three are a whole case */
    td_field n, x;
    td_answer answer;

    td_error refusal; /* waits behind a case that is ready */
    bool refused, ended;
} td_grammar;

/* Steps to the next case, the next refusal or TD_END. */
td_status td_next_case(td_grammar *grammar, td_error *error);

void td_step_text(td_grammar *grammar);
void td_step_json(td_grammar *grammar);

/* A shortcut through the steps that follow a list in LeetCode's three lines. It does what they would, or
 * nothing. TD_KERNEL_NONE leaves it out, so that tests can compare the two. */
void td_take_plain_numbers(td_grammar *grammar);

/* The list starts at the input's position. `quote`, unless 0, closes a string around it. */
void td_begin_list(td_grammar *grammar, td_place place, int closer, int quote, bool named);
void td_set_field(td_grammar *grammar, td_name name, const td_token *value);
void td_set_null_root(td_grammar *grammar, td_place place);
void td_state_answer(td_answer *answer, td_cue cue, const td_token *word);
void td_end_case(td_grammar *grammar);

void td_push_frame(td_grammar *grammar, td_frame_kind kind, td_place opened, int closer);
void td_pop_frame(td_grammar *grammar);

/* Begins a refusal of something that is not part of the open case, and returns the error to fill in. */
td_error *td_refuse(td_grammar *grammar);

/* Likewise, where the open case is what is damaged. */
td_error *td_refuse_case(td_grammar *grammar);

/* For when td_peek gives no character. */
void td_end_input(td_grammar *grammar);

/* Passes the rest of a line of the file, or of the string that is being read as text. */
void td_skip_line(td_grammar *grammar);

#endif
