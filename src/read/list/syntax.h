/* The syntax of a list: from just inside its opener to its end, a batch of items at a time. */
#ifndef TD_READ_LIST_SYNTAX_H
#define TD_READ_LIST_SYNTAX_H

#include "read/lex/token.h"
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

/* The size of a number of up to nine digits, or 0. */
static inline size_t td_lane_number(const char *at, uint32_t *number)
{
    size_t size = 0;
    for (*number = 0; td_is_digit(at[size]) && size < 9; size++)
        *number = 10 * *number + (unsigned)(at[size] - '0');
    return td_is_digit(at[size]) ? 0 : size;
}

/* Reads a sound list on one line into `items`. Returns what follows it, or NULL. */
const uint8_t *td_lane_list(const uint8_t *at, const td_syntax *syntax, td_items *items);

/* Is n odd and at most `max_n`, with the labels 1..n? */
static inline bool td_keeps_limits(const td_items *items, uint32_t max_n)
{
    uint32_t n = items->shape.nodes;
    return n % 2 == 1 && n <= max_n && (uint32_t)items->seen.largest == n && !(items->seen.bitmap[0] & 1);
}

/* Would the forms surely take a line that starts so for the next case? Then no answer follows for the case before. */
bool td_lane_starts_case(const uint8_t *at);

/* Reads a sound list into `items`, its n and an x, and passes their three lines. Returns that x, or TD_NONE with the
 * cursor where it was. An audit takes only a case that keeps the limits, and that the next one follows at once. */
int32_t td_lane_case(td_cursor *cursor, const td_syntax *syntax, td_items *items);

#endif
