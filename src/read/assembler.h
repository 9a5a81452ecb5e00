/* The assembler: the one owner of the case in hand. It takes the forms' events, and answers, refuses or notes.
 *
 *              a list               x by position, a call,              the next list or the end;
 *              comes                the record or paragraph ends        at once if no answer is awaited
 *     IDLE  ---------->  OPEN  -------------------------------->  WHOLE  ----------------------------->  IDLE
 *                          |                                        ^                                 (handed over)
 *                          |  a second, different x     a list takes that x
 *                          +-------------------------->  DOUBTED ---+
 *                                                           |  none does
 *                                                           +----------------------------------------->  IDLE
 *                                                                                                     (refused)
 *
 * n and x that the case in hand cannot take wait in their record for a list. Only one list is in memory, so an event
 * that brings the next must wait until that case is handed over.
 */
#ifndef TD_READ_ASSEMBLER_H
#define TD_READ_ASSEMBLER_H

#include "read/form/form.h"
#include "read/threads/crew.h"

typedef struct td_list_reader {
    td_syntax syntax;
    td_items items;
    td_recall recall;
    td_crew *crew;      /* NULL unless threads may help */
    bool may_forget;    /* the caller needs no tree, so labels may be left to `recall` */
    bool find_extremes; /* the caller needs the next three */
    int32_t largest;
    td_place largest_place, zero_place;
    td_error fault; /* what is wrong with a list that could be read to its end; else TD_OK */
} td_list_reader;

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

typedef struct td_notes {
    void (*tell)(void *context, const td_error *note); /* may be NULL */
    void *context;
    uint64_t count;
} td_notes;

/* The whole input, or a row, object, array or string in it. */
typedef struct td_record {
    td_field waiting[2]; /* by name */
    td_field dropped_x;  /* the latest that waited in vain, since the last list */
    td_answer answer;    /* whose case is not known yet */
    uint64_t lists_before, lists_before_no_tree;
    bool under_key, is_comment, had_list, had_spare;
    td_place no_tree;  /* of a root that is no list, */
    bool is_null;      /* but null or [] */
    td_place stray;    /* of an n and x with no list, under one of its keys */
    td_place nameless; /* of the first list under another key */
} td_record;

typedef struct td_assembler {
    td_list_reader list, spare_list;
    td_notes *notes;
    int32_t override_x; /* or TD_NONE */
    bool x_optional, awaits_answer;
    uint32_t max_n; /* of an audit */
    bool in_asides; /* where text that is no whole case is no fault */

    enum { TD_IDLE, TD_OPEN, TD_DOUBTED, TD_WHOLE } state;
    td_field field[2];
    td_field rival; /* the x that was dropped before its list */
    td_answer answer;
    td_moment began, grew;
    unsigned own_depth;
    bool named;
    struct {
        td_place list;
        uint64_t n, x;
        bool by_call;
    } last; /* of the case in hand, or the one before */

    td_record records[TD_MAX_DEPTH + 2];
    unsigned depth;
    td_moment now, spare_moment;
    unsigned spare_depth;
    td_answer loose;    /* a true or false that is no answer, and that a list may yet come near */
    bool answers_lead;  /* an expected answer stood apart above the first case, so the others may too */
    td_variable *spare; /* the latest unclaimed list, if it came after the last case */
    uint64_t item_line;
    bool in_item;       /* which started on that line */
    bool new_item;      /* an item has started since the last list */
    td_place null_root; /* the latest, to refuse if there is no case at all */
    uint64_t lists;
    bool refused, ended;

    td_found found;
} td_assembler;

/* What a step of the assembler returns when it has nothing to hand over yet. It reaches the caller of the reader, as
 * TD_END, only once the input is over. */
#define TD_READ_ON TD_END

/* Returns TD_OK for a case, or a refusal. It must then be given the same event again. */
td_status td_assemble(td_assembler *assembler, td_forms *forms, td_event *event, td_error *error);

/* notes.c */
void td_add_note(td_notes *notes, td_place place, const char *sentence); /* one with no places */
void td_pass_on_note(td_notes *notes, const td_error *told);             /* makes a note of any message */
void td_close_notes(td_notes *notes);                                    /* tells how many were only counted */

#endif
