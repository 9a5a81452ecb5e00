#include "read/notes.h"

enum { MOST_TOLD = 3 };

void td_add_note(td_notes *notes, td_place place, const char *words)
{
    td_error note;
    if (++notes->count <= MOST_TOLD && notes->tell) {
        td_describe(&note, TD_OK, place, "%s", words);
        notes->tell(notes->context, &note);
    }
}

void td_close_notes(td_notes *notes)
{
    td_error note;
    if (notes->count > MOST_TOLD && notes->tell) {
        uint64_t more = notes->count - MOST_TOLD;
        td_describe(&note, TD_OK, TD_NOWHERE, "and %" PRIu64 " more note%s", more, td_plural(more));
        notes->tell(notes->context, &note);
    }
    notes->count = 0;
}
