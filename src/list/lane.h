/* The fast lane: a whole clean case in LeetCode's three lines, straight from bytes, or nothing. */
#ifndef TD_LIST_LANE_H
#define TD_LIST_LANE_H

#include "scan/kernel.h"
#include "tree/items.h"

/* Reads a sound list into `items`, its n and an x, from text with TD_PADDING. Returns how many bytes the three lines
 * have, or 0. */
size_t td_lane_case(const uint8_t *text, const td_scanner *scanner, td_habits habits, td_items *items, int32_t *x);

#endif
