/* Notes: the first three are told, and the rest counted. */
#include "read/assembler.h"

enum { MOST_TOLD = 3 };

void td_pass_on_note(td_notes *notes, const td_error *told)
{
    if (++notes->count <= MOST_TOLD && notes->tell) {
        td_error note = *told;
        note.code = TD_OK;
        notes->tell(notes->context, &note);
    }
}

void td_add_note(td_notes *notes, td_place place, const char *sentence)
{
    td_error note = {0};
    if (notes->count < MOST_TOLD)
        TD_TELL(&note, TD_OK, place, sentence);
    td_pass_on_note(notes, &note);
}

void td_close_notes(td_notes *notes)
{
    td_error note;
    if (notes->count > MOST_TOLD && notes->tell) {
        uint64_t more = notes->count - MOST_TOLD;
        if (more == 1)
            TD_TELL(&note, TD_OK, TD_NOWHERE, "and 1 more note");
        else
            TD_TELL(&note, TD_OK, TD_NOWHERE, "and {count} more notes", TD_DIGITS(more));
        notes->tell(notes->context, &note);
    }
    notes->count = 0;
}
