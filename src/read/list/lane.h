/* The fast lane: a whole clean case in LeetCode's three lines, straight from bytes, or nothing. */
#ifndef TD_READ_LIST_LANE_H
#define TD_READ_LIST_LANE_H

#include "read/list/syntax.h"

/* Reads a sound list into `items`, its n and an x, and passes their three lines. Returns that x, or TD_NONE with the
 * cursor where it was. */
int32_t td_lane_case(td_cursor *cursor, const td_syntax *syntax, td_items *items);

#endif
