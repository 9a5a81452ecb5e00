#include "read/scan.h"

#include "read/token.h"

#include <string.h>

static bool is_bare(const td_scan *scan)
{
    return scan->closer == '\n';
}

static bool ends_bare_list(td_input *input, int c)
{
    return c == '\n' || c == TD_AT_END || td_is_quote(c) ||
           ((c == '/' || c == '*') && td_peek_second(input) == c); /* a comment, or the end of bold type */
}

/* Kernels record no positions. But what they take is ASCII, with no line end but LF. */
static td_place place_after(td_place place, const uint8_t *text, size_t bytes)
{
    const uint8_t *end = text + bytes;
    for (const uint8_t *newline; (newline = memchr(text, '\n', (size_t)(end - text))); text = newline + 1)
        place = (td_place){place.line + 1, 1};
    return (td_place){place.line, place.column + (size_t)(end - text)};
}

static bool take_stretch(td_scan *scan, td_input *input, td_items *items, td_batch *batch)
{
    td_stretch stretch = {.text = input->text + input->at,
                          .habits = scan->habits,
                          .closer = (uint8_t)scan->closer,
                          .shape = &items->shape,
                          .labels = td_items_label(items, items->shape.nodes)};
    bool suits_avx2 = scan->kernel == TD_KERNEL_AVX2 && scan->habits.hole[3] && !scan->habits.loose;
    size_t bytes = suits_avx2 ? td_scan_avx2(&stretch) : 0;
    td_skip_plain(input, bytes);
    if (bytes == 0 && scan->kernel != TD_KERNEL_NONE) {
        bytes = td_scan_portable(&stretch);
        input->at += bytes;
        input->place = place_after(input->place, stretch.text, bytes);
        bool took_hole = items->shape.slots - batch->slot > items->shape.nodes - batch->rank;
        scan->minus_one |= took_hole && scan->habits.hole[0] == '-';
    }
    batch->largest = stretch.largest;
    scan->habits.short_labels = stretch.largest < 100;
    return bytes > 0;
}

static td_status refuse_item(const td_token *item, td_error *error)
{
    if (td_token_is_whole(item))
        return TD_FAIL(error, TD_ERROR_ITEM, item->place, "label %s is too %s; the largest is 2147483647", item->text,
                       item->value > INT32_MAX ? "large" : "long");
    if (td_token_is_number(item))
        return TD_FAIL(error, TD_ERROR_ITEM, item->place,
                       "%s is not a label: labels are whole numbers from 0, with no %s", item->text,
                       strchr(item->text, '.') ? "fraction" : "sign (-1 alone is a hole)");
    return TD_FAIL(error, TD_ERROR_ITEM, item->place,
                   "unknown item '%s': expected a whole number, or null, None, nil, N, # or -1 for a hole", item->text);
}

static td_status take_item(td_scan *scan, td_input *input, td_items *items, td_batch *batch, td_error *error)
{
    td_token item;
    td_token_start(&item, input->place);
    for (int c = td_peek(input); c > ' ' && c != ',' && item.length < TD_TOKEN_LIMIT; c = td_peek(input)) {
        if (is_bare(scan) ? ends_bare_list(input, c) : td_is_opener(c) || td_is_closer(c))
            break;
        td_token_add(&item, c);
        td_skip(input);
    }
    int next = td_peek(input);
    if (next < TD_AT_END || (next == TD_AT_END && !is_bare(scan)))
        return TD_OK; /* the item may be cut short, and the next call says why */
    if (td_token_is_whole(&item) && item.value <= INT32_MAX && item.length < TD_TOKEN_LIMIT) {
        td_items_push(items, batch, (int32_t)item.value);
        return TD_OK;
    }
    if (!td_token_is_hole(&item))
        return refuse_item(&item, error);
    td_items_push(items, batch, TD_NONE);
    scan->minus_one |= item.text[0] == '-';
    memset(scan->habits.hole, 0, sizeof scan->habits.hole);
    memcpy(scan->habits.hole, item.text, item.used);
    return TD_OK;
}

/* Passes what parts two items. Returns TD_OK where an item starts. */
static td_status reach_item(td_scan *scan, td_input *input, td_error *error)
{
    int c = td_peek(input);
    for (uint64_t passed = 0; c == ',' || c == ' ' || (c == '\n' && !is_bare(scan)); c = td_peek(input), passed++) {
        td_place place = input->place;
        td_skip(input);
        if (c == ',' && !scan->after_item)
            return TD_FAIL(error, TD_ERROR_ITEM, place, "empty item before this comma; write null for a hole");
        scan->after_item &= c != ',';
        scan->habits.spaces = c == ' ';
        scan->habits.loose = passed == 0 ? c != ',' : scan->habits.loose || passed > 1 || c != ' ';
    }
    if (c < TD_AT_END)
        return td_input_fail(input, error);
    if (is_bare(scan))
        return ends_bare_list(input, c) ? TD_END : TD_OK;
    if (c == scan->closer) {
        td_skip(input);
        return TD_END;
    }
    if (c != TD_AT_END && !td_is_opener(c) && !td_is_closer(c))
        return TD_OK;
    td_describe(error, TD_ERROR_SYNTAX, input->place, "the list that opens at line %" PRIu64 ", column %" PRIu64,
                scan->opened.line, scan->opened.column);
    if (c == TD_AT_END)
        td_describe_more(error, " is cut off: the input ends before its closing '%c'", scan->closer);
    else
        td_describe_more(error, " is not closed: expected an item or '%c', not '%c'", scan->closer, c);
    return TD_ERROR_SYNTAX;
}

td_status td_scan_next(td_scan *scan, td_input *input, td_items *items, td_scanned *scanned, td_error *error)
{
    td_status status = reach_item(scan, input, error);
    if (status != TD_OK)
        return status;
    if (!td_items_reserve(items, TD_STRETCH_ITEMS))
        return td_fail_memory(error);
    *scanned = (td_scanned){{items->shape.slots, items->shape.nodes, 0}, input->place, input->text + input->at};
    scan->after_item = true;
    if (take_stretch(scan, input, items, &scanned->batch))
        return TD_OK;
    return take_item(scan, input, items, &scanned->batch, error);
}

td_place td_scanned_place(const td_scanned *scanned, uint64_t slot)
{
    static const char gap[] = ", \t\n";
    if (slot == scanned->batch.slot) /* an item that the grammar took may have left the buffer */
        return scanned->place;
    const char *text = (const char *)scanned->text;
    size_t offset = 0;
    for (uint64_t passed = scanned->batch.slot; passed < slot; passed++) {
        offset += strcspn(text + offset, gap);
        offset += strspn(text + offset, gap);
    }
    return place_after(scanned->place, scanned->text, offset);
}
