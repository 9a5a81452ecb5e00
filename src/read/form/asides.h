/* Asides: comments, and the strings under other keys of an object. They are copied out, to be read as a text of their
 * own once it is known whether the input holds any other case. */
#ifndef TD_READ_FORM_ASIDES_H
#define TD_READ_FORM_ASIDES_H

#include "read/lex/cursor.h"

enum { TD_ASIDES_ROOM = TD_LIMIT(4 * 1024 * 1024, 1024) };

typedef struct td_asides {
    char *text; /* an excerpt, with its place marks */
    size_t size, capacity;
    uint64_t count;   /* so far */
    bool has_list;    /* perhaps; if not, they hold no case */
    uint64_t line;    /* of the latest */
    bool awaits_line; /* the latest was a string that ends with a typed newline, as a notebook's lines do */
    bool failed;      /* memory ran out */
} td_asides;

/* Is there a bracket in any spelling, or are there two numbers in a row, as in a bare list? */
bool td_may_hold_list(const char *text, size_t size);

/* Copies characters up to the end of the line or `quote`. Returns false if it stopped sooner, for want of room.
 * Comments on lines in a row stay one paragraph, and so do strings that are lines. */
bool td_copy_aside(td_asides *asides, td_cursor *cursor, int quote);

#endif
