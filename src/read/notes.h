/* Notes: the first three are told, and the rest counted. */
#ifndef TD_READ_NOTES_H
#define TD_READ_NOTES_H

#include "base/error.h"

typedef struct td_notes {
    void (*tell)(void *context, const td_error *note); /* may be NULL */
    void *context;
    uint64_t count;
} td_notes;

/* The sentence has no places. */
void td_add_note(td_notes *notes, td_place place, const char *sentence);

/* Makes a note of any message. */
void td_pass_on_note(td_notes *notes, const td_error *told);

/* Tells how many were only counted. */
void td_close_notes(td_notes *notes);

#endif
