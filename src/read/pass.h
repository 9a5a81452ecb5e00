/* One pass over a text: its forms, and the assembler that takes their events. */
#ifndef TD_READ_PASS_H
#define TD_READ_PASS_H

#include "read/repeats.h"

typedef struct td_pass {
    td_forms forms;
    td_assembler assembler;
    td_repeats repeats;
    const td_solved *solved; /* the latest case, if a thread has solved it; its list is then not in memory */
} td_pass;

/* Makes a pass whose cursor is yet to be opened. Returns NULL if memory ran out. */
td_pass *td_pass_new(const td_scanner *scanner, td_layout layout, int32_t override_x, td_notes *notes);
void td_pass_free(td_pass *pass);

/* Does one small piece of work. Returns TD_OK for a case, a refusal, or TD_READ_ON. */
td_status td_pass_step(td_pass *pass, td_error *error);

#endif
