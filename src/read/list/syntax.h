/* The syntax of a list: from just inside its opener to its end, a batch of items at a time. */
#ifndef TD_READ_LIST_SYNTAX_H
#define TD_READ_LIST_SYNTAX_H

#include "read/lex/cursor.h"
#include "read/scan/kernel.h"
#include "tree/items.h"

typedef struct td_syntax {
    const td_scanner *scanner;
    td_habits habits;
    uint32_t limit; /* on n, if the fast lane is to audit; or 0 */
    td_place opened;
    int closer;    /* '\n' for a bare list */
    int delimiter; /* of the table whose cell a bare list fills, or 0 */
    bool after_item, commas;
    bool minus_one; /* a hole was written -1 */
} td_syntax;

typedef struct td_scanned {
    td_batch batch;
    td_place place;      /* of its first item */
    const uint8_t *text; /* of its first item, until the input is next used */
} td_scanned;

/* Appends one or more items. Returns TD_END when the list is over. After TD_ERROR_ITEM it can go on. */
td_status td_next_items(td_syntax *syntax, td_cursor *cursor, td_items *items, td_scanned *scanned, td_error *error);

/* Where a slot of the latest batch was written. */
td_place td_scanned_place(const td_scanned *scanned, uint64_t slot);

#endif
