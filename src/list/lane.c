#include "list/lane.h"

#include "lex/token.h"

/* Each of these returns what follows, or NULL. */

static const uint8_t *pass_line_end(const uint8_t *at)
{
    at += *at == '\r';
    return *at == '\n' ? at + 1 : NULL;
}

static const uint8_t *read_number_line(const uint8_t *start, uint32_t *number)
{
    enum { MOST_DIGITS = 9 };
    const uint8_t *at = start;
    for (*number = 0; td_is_digit(*at) && at - start < MOST_DIGITS; at++)
        *number = 10 * *number + (unsigned)(*at - '0');
    return at > start ? pass_line_end(at) : NULL;
}

static const uint8_t *read_items(const uint8_t *at, const td_scanner *scanner, td_habits habits, td_items *items)
{
    td_items_clear(items);
    while (td_items_reserve(items, TD_STRETCH_ITEMS)) {
        td_batch batch = {items->shape.slots, items->shape.nodes, 0};
        td_stretch stretch = {at, habits, ']', true, &items->shape, td_items_label(items, batch.rank), 0};
        size_t bytes = scanner->scan(&stretch);
        uint64_t slot = 0;
        batch.largest = stretch.largest;
        if (bytes == 0 || td_items_check(items, &batch, &slot, NULL) != TD_OK)
            break;
        at += bytes;
        if (*at != ',')
            return *at == ']' ? pass_line_end(at + 1) : NULL;
        at += 1 + (at[1] == ' ');
        habits.short_labels = stretch.largest < 100;
    }
    return NULL;
}

size_t td_lane_case(const uint8_t *text, const td_scanner *scanner, td_habits habits, td_items *items, int32_t *x)
{
    /* A list with -1 for its holes may be preorder, which takes a closer look. */
    if (text[0] != '[' || !td_is_digit(text[1]) || habits.hole[0] == '-')
        return 0;
    habits.spaces = text[3] == ' ' || text[4] == ' ' || text[5] == ' ';
    habits.short_labels = true;
    habits.loose = false;
    uint32_t n = 0, label = 0;
    const uint8_t *at = read_items(text + 1, scanner, habits, items);
    at = at ? read_number_line(at, &n) : NULL;
    at = at ? read_number_line(at, &label) : NULL;
    *x = (int32_t)label;
    return at && n == items->shape.nodes ? (size_t)(at - text) : 0;
}
