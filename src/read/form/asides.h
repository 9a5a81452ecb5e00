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
    bool beside_case; /* so that they can only give notes */
    bool failed;      /* memory ran out */
} td_asides;

/* What a run of text holds, as far as it matters to whether a case may be in it. */
typedef struct td_sifted {
    bool has_bracket;
    bool has_pair;  /* two numbers in a row, as in a list or its n and x */
    bool has_value; /* a number or a bracket that x or a tree's name is given */
    bool has_break; /* a typed newline, */
    bool ends_line; /* perhaps last */
} td_sifted;

/* Passes characters up to the end of the line or `stop`, but no more than about `room` bytes. It makes no tokens. */
td_sifted td_sift(td_cursor *cursor, int stop, size_t room);

static inline bool td_may_hold_case(td_sifted string)
{
    return string.has_bracket && (string.has_pair || string.has_value);
}

/* Copies characters up to the end of the line or `quote`. Returns false if it stopped sooner, for want of room.
 * Comments on lines in a row stay one paragraph, and so do strings that are lines. */
bool td_copy_aside(td_asides *asides, td_cursor *cursor, int quote);

#endif
