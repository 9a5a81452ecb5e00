#include "read/list/syntax.h"

static bool is_bare(const td_syntax *syntax)
{
    return syntax->closer == '\n';
}

static bool ends_bare_list(const td_syntax *syntax, td_cursor *cursor, int c)
{
    return c == '\n' || c == TD_AT_END || td_is_quote(c) || c == syntax->delimiter ||
           ((c == '/' || c == '*') && td_peek_second(cursor) == c); /* a comment, or the end of bold type */
}

static bool take_stretch(td_syntax *syntax, td_cursor *cursor, td_items *items, td_batch *batch)
{
    td_stretch stretch = {.text = cursor->text + cursor->at,
                          .habits = syntax->habits,
                          .closer = (uint8_t)syntax->closer,
                          .one_line = is_bare(syntax),
                          .shape = &items->shape,
                          .labels = td_items_label(items, items->shape.nodes)};
    size_t bytes = syntax->delimiter == ',' || syntax->delimiter == '\t' ? 0 : syntax->scanner->scan(&stretch);
    if (stretch.one_line)
        cursor->place.column += bytes;
    else
        cursor->place = td_place_after(cursor->place, stretch.text, bytes);
    cursor->at += bytes;
    bool took_hole = items->shape.slots - batch->slot > items->shape.nodes - batch->rank;
    syntax->minus_one |= took_hole && syntax->habits.hole[0] == '-';
    syntax->commas = syntax->commas || memchr(stretch.text, ',', bytes);
    batch->largest = stretch.largest;
    syntax->habits.short_labels = stretch.largest < 100;
    return bytes > 0;
}

static td_status refuse_item(const td_token *item, td_error *error)
{
    if (td_token_is_whole(item))
        return TD_REFUSE(error, TD_ERROR_ITEM, item->start.place,
                         item->value > INT32_MAX ? TD_MARK("label {label} is too large; the largest is 2147483647")
                                                 : TD_MARK("label {label} is too long; the largest is 2147483647"),
                         item->text);
    if (td_token_is_number(item))
        return TD_REFUSE(
            error, TD_ERROR_ITEM, item->start.place,
            strchr(item->text, '.')
                ? TD_MARK("{number} is not a label: labels are whole numbers from 0, with no fraction")
                : TD_MARK(
                      "{number} is not a label: labels are whole numbers from 0, with no sign (-1 alone is a hole)"),
            item->text);
    return TD_REFUSE(error, TD_ERROR_ITEM, item->start.place,
                     "unknown item '{text}': expected a whole number, or null, None, nil, N, # or -1 for a hole",
                     item->text);
}

static td_status take_item(td_syntax *syntax, td_cursor *cursor, td_items *items, td_batch *batch, td_error *error)
{
    td_token item;
    td_token_start(&item, td_here(cursor));
    for (int c = td_peek(cursor); c > ' ' && c != ',' && item.length < TD_TOKEN_LIMIT; c = td_peek(cursor)) {
        bool is_bracket = td_is_one_of(c, "[]{}") || c == syntax->closer;
        if (is_bare(syntax) ? ends_bare_list(syntax, cursor, c) : is_bracket && !td_closes_item(&item, c))
            break;
        if (is_bare(syntax) && td_is_one_of(c, "]})") &&
            (!item.length || td_token_is_whole(&item) || td_spells(item.text, TD_WORD_HOLE))) {
            td_place place = cursor->place;
            td_skip(cursor);
            return TD_REFUSE(error, TD_ERROR_ITEM, place,
                             "this '{bracket}' closes a list whose opening bracket is missing", TD_CHARACTER(c));
        }
        td_token_add(&item, c);
        td_skip(cursor);
    }
    int next = td_peek(cursor);
    if (next < TD_AT_END || (next == TD_AT_END && !is_bare(syntax)))
        return TD_OK; /* the item may be cut short, and the next call says why */
    bool is_hole = td_settle_item(&item);
    if (td_token_is_whole(&item) && item.value <= INT32_MAX && item.length < TD_TOKEN_LIMIT) {
        td_items_push(items, batch, (int32_t)item.value);
        return TD_OK;
    }
    if (!is_hole)
        return refuse_item(&item, error);
    while (td_is_one_of(next, " \t") && !is_bare(syntax)) {
        td_skip(cursor);
        next = td_peek(cursor);
    }
    if (item.text[0] == '#' && syntax->commas && !is_bare(syntax) && next > ' ' && next != ',' &&
        next != syntax->closer)
        return TD_REFUSE(error, TD_ERROR_ITEM, item.start.place,
                         "this # is a hole with no comma after it, or a comment, which cannot stand inside a list");
    td_items_push(items, batch, TD_NONE);
    syntax->minus_one |= item.text[0] == '-';
    memset(syntax->habits.hole, 0, sizeof syntax->habits.hole);
    memcpy(syntax->habits.hole, item.text, item.used);
    return TD_OK;
}

/* Passes what parts two items. Returns TD_OK where an item starts. */
static td_status reach_item(td_syntax *syntax, td_cursor *cursor, td_error *error)
{
    int c = td_peek(cursor);
    for (uint64_t passed = 0; td_is_one_of(c, ", \t\n") && c != syntax->closer && c != syntax->delimiter;
         c = td_peek(cursor), passed++) {
        td_place place = cursor->place;
        td_skip(cursor);
        if (c == ',' && !syntax->after_item)
            return TD_REFUSE(error, TD_ERROR_ITEM, place, "empty item before this comma; write null for a hole");
        syntax->after_item &= c != ',';
        syntax->commas |= c == ',';
        syntax->habits.spaces = c == ' ';
        syntax->habits.loose = passed == 0 ? c != ',' : syntax->habits.loose || passed > 1 || c != ' ';
    }
    if (c < TD_AT_END)
        return td_cursor_fail(cursor, error);
    if (is_bare(syntax))
        return ends_bare_list(syntax, cursor, c) ? TD_END : TD_OK;
    if (c == syntax->closer) {
        td_skip(cursor);
        return TD_END;
    }
    if (c != TD_AT_END && !td_is_one_of(c, "[]{}"))
        return TD_OK;
    const char *line = TD_DIGITS(syntax->opened.line), *column = TD_DIGITS(syntax->opened.column);
    if (c == TD_AT_END)
        return TD_REFUSE(
            error, TD_ERROR_SYNTAX, cursor->place,
            TD_MARK("the list that opens at line {line}, column {column} is cut off: the input ends before its "
                    "closing '{bracket}'"),
            line, column, TD_CHARACTER(syntax->closer));
    return TD_REFUSE(error, TD_ERROR_SYNTAX, cursor->place,
                     TD_MARK("the list that opens at line {line}, column {column} is not closed: expected an item or "
                             "'{bracket}', not '{found}'"),
                     line, column, TD_CHARACTER(syntax->closer), TD_CHARACTER(c));
}

td_status td_next_items(td_syntax *syntax, td_cursor *cursor, td_items *items, td_scanned *scanned, td_error *error)
{
    td_status status = reach_item(syntax, cursor, error);
    if (status != TD_OK)
        return status;
    if (!td_items_reserve(items, TD_STRETCH_ITEMS))
        return td_fail_memory(error);
    *scanned = (td_scanned){{items->shape.slots, items->shape.nodes, 0}, cursor->place, cursor->text + cursor->at};
    syntax->after_item = true;
    if (take_stretch(syntax, cursor, items, &scanned->batch))
        return TD_OK;
    return take_item(syntax, cursor, items, &scanned->batch, error);
}

td_place td_scanned_place(const td_scanned *scanned, uint64_t slot)
{
    static const char gap[] = ", \t\r\n";
    if (slot == scanned->batch.slot) /* an item that no kernel took may have left the buffer */
        return scanned->place;
    const char *text = (const char *)scanned->text;
    size_t offset = 0;
    for (uint64_t passed = scanned->batch.slot; passed < slot; passed++) {
        offset += strcspn(text + offset, gap);
        offset += strspn(text + offset, gap);
    }
    return td_place_after(scanned->place, scanned->text, offset);
}
