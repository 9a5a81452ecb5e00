/* The fast lane: a whole clean case in LeetCode's three lines, straight from bytes, or nothing. */
#include "read/list/syntax.h"

/* Each of these returns what follows, or NULL. */

static const uint8_t *pass_line_end(const uint8_t *at)
{
    at += *at == '\r';
    return *at == '\n' ? at + 1 : NULL;
}

static const uint8_t *read_number_line(const uint8_t *start, uint32_t *number)
{
    size_t size = start ? td_lane_number((const char *)start, number) : 0;
    return size ? pass_line_end(start + size) : NULL;
}

const uint8_t *td_lane_list(const uint8_t *at, const td_syntax *syntax, td_items *items)
{
    /* A list with -1 for its holes may be preorder, which takes a closer look. */
    if (*at++ != '[' || !td_is_digit(*at) || syntax->habits.hole[0] == '-')
        return NULL;
    td_stretch stretch = {.habits = {.spaces = (at[2] == ' ') | (at[3] == ' ') | (at[4] == ' '), .short_labels = true},
                          .closer = ']',
                          .one_line = true,
                          .shape = &items->shape};
    memcpy(stretch.habits.hole, syntax->habits.hole, sizeof stretch.habits.hole);
    td_items_clear(items);
    while (td_items_reserve(items, TD_STRETCH_ITEMS)) {
        td_batch batch = {items->shape.slots, items->shape.nodes, 0};
        stretch.text = at;
        stretch.labels = td_items_label(items, batch.rank);
        size_t bytes = syntax->scanner->scan(&stretch);
        uint64_t slot = 0;
        batch.largest = stretch.largest;
        if (bytes == 0 || td_items_check(items, &batch, &slot, NULL) != TD_OK)
            break;
        at += bytes;
        if (*at != ',')
            return *at == ']' ? at + 1 : NULL;
        at += 1 + (at[1] == ' ');
        stretch.habits.short_labels = stretch.largest < 100;
    }
    return NULL;
}

bool td_lane_starts_case(const uint8_t *at)
{
    size_t digits = *at == '[' ? td_lane_number((const char *)at + 1, &(uint32_t){0}) : 0;
    if (!digits || at[++digits] != ',')
        return digits && at[digits] == ']' && (at = pass_line_end(at + digits + 1)) && td_is_digit(*at);
    for (at += digits; td_is_one_of(*at, ", nulNoe");)
        at++;
    return td_is_digit(*at);
}

static const uint8_t *read_case(const uint8_t *at, const td_syntax *syntax, td_items *items, uint32_t *x)
{
    at += at[0] == '\n' && at[-1] == '\r';
    uint32_t n = 0;
    at = td_lane_list(at, syntax, items);
    at = read_number_line(at ? pass_line_end(at) : NULL, &n);
    at = n == items->shape.nodes ? read_number_line(at, x) : NULL;
    return at && syntax->limit && !(td_keeps_limits(items, syntax->limit) && td_lane_starts_case(at)) ? NULL : at;
}

int32_t td_lane_case(td_cursor *cursor, const td_syntax *syntax, td_items *items)
{
    uint32_t x = 0;
    const uint8_t *end = read_case(cursor->text + cursor->at, syntax, items, &x);
    if (!end && td_cursor_top_up(cursor))
        end = read_case(cursor->text + cursor->at, syntax, items, &x);
    if (!end)
        return TD_NONE;
    cursor->at = (size_t)(end - cursor->text);
    cursor->place = (td_place){cursor->place.line + 3, 1};
    return (int32_t)x;
}
