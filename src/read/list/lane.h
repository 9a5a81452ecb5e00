/* The fast lane: a whole clean case in LeetCode's three lines, straight from bytes, or nothing. */
#ifndef TD_READ_LIST_LANE_H
#define TD_READ_LIST_LANE_H

#include "read/list/syntax.h"

/* The size of a number of up to nine digits, or 0. */
static inline size_t td_lane_number(const char *at, uint32_t *number)
{
    size_t size = 0;
    for (*number = 0; at[size] >= '0' && at[size] <= '9' && size < 9; size++)
        *number = 10 * *number + (unsigned)(at[size] - '0');
    return at[size] >= '0' && at[size] <= '9' ? 0 : size;
}

/* Reads a sound list on one line into `items`. Returns what follows it, or NULL. */
const uint8_t *td_lane_list(const uint8_t *at, const td_syntax *syntax, td_items *items, int32_t *largest);

/* Reads a sound list into `items`, its n and an x, and passes their three lines. Returns that x, or TD_NONE with the
 * cursor where it was. */
int32_t td_lane_case(td_cursor *cursor, const td_syntax *syntax, td_items *items);

#endif
