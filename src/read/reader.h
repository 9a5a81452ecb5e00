/* A reader: a pass over the input, and then one over its asides. */
#ifndef TD_READ_READER_H
#define TD_READ_READER_H

#include "read/repeats.h"

/* One pass over a text: its forms, and the assembler that takes their events. */
typedef struct td_pass {
    td_forms forms;
    td_assembler assembler;
    td_repeats repeats;
    const td_solved *solved; /* the latest case, if a thread has solved it; its list is then not in memory */
} td_pass;

/* Does one small piece of work. Returns TD_OK for a case, a refusal, or TD_READ_ON. */
td_status td_pass_step(td_pass *pass, td_error *error);

struct td_reader {
    td_pass *pass; /* the one that is running */
    td_asides asides;
    td_notes notes;
    td_crew crew;
    td_bytes text; /* the source of td_reader_from_text, or of the asides */
    bool x_optional;
    bool asides_noted; /* some held a case */
    bool ended;
    uint64_t answers; /* that were checked */
};

typedef enum td_purpose { TD_FOR_TREE, TD_FOR_VERDICT, TD_FOR_AUDIT } td_purpose;

/* Reads a case, with every check but whether x is in the tree. */
td_status td_reader_next(td_reader *reader, td_purpose purpose, td_error *error);

/* The list of that case, and the rest of it. */
static inline td_list_reader *td_reader_list(const td_reader *reader)
{
    return &reader->pass->assembler.list;
}

static inline const td_found *td_reader_found(const td_reader *reader)
{
    return &reader->pass->assembler.found;
}

/* Refuses that case, because its x is not in the tree. */
td_status td_reader_refuse_x(td_reader *reader, td_error *error);

#endif
