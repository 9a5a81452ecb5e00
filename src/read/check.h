/* The parts of a case, and the checks of a whole one. */
#ifndef TD_READ_CHECK_H
#define TD_READ_CHECK_H

#include "read/lex/token.h"
#include "read/whole_list.h"

/* How far into the text something stands. */
typedef struct td_moment {
    uint64_t sentence, line, paragraph;
} td_moment;

/* n or x, as written: checked only once it is part of a case. */
typedef struct td_field {
    bool given;
    bool early;              /* it came before its list */
    bool named, ends_phrase; /* see td_flag */
    td_moment moment;
    td_token token;
} td_field;

typedef struct td_answer {
    td_cue cue; /* TD_CUE_NONE if none is stated */
    bool value, early;
    bool only_early;    /* it is for a list after it, or for none */
    bool after_other_x; /* which no list has taken so far */
    td_moment moment;
    td_place place;
} td_answer;

/* A case as it is handed over, beside its list. */
typedef struct td_found {
    int32_t x; /* or TD_NONE */
    td_place n_place, x_place;
    td_answer answer;
    bool is_audited;      /* a shortcut has found it sound, and recorded no places */
    int64_t value, nodes; /* for td_reader_fact */
} td_found;

/* Checks a list with its n and x, but for whether x is in the tree. `found` comes with the x that overrides the text's,
 * or TD_NONE. */
td_status td_check_case(const td_list_reader *list, const td_field field[2], bool x_optional, td_found *found,
                        td_error *error);

#endif
