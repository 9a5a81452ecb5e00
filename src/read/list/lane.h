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
