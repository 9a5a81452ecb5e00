#include "read/form/asides.h"

#include "base/memory.h"
#include "read/lex/token.h"

static void append(td_asides *asides, const void *bytes, size_t size)
{
    char *text = td_grow(asides->text, &asides->capacity, asides->size + size, 1);
    asides->failed |= !text;
    if (!text)
        return;
    memcpy(text + asides->size, bytes, size);
    asides->text = text;
    asides->size += size;
}

bool td_may_hold_list(const char *text, size_t size)
{
    for (size_t at = 0; at < size;) {
        if (td_is_one_of(text[at], "[{\\\xE3\xEF"))
            return true;
        if (!td_is_digit(text[at++]) || (at < size && td_is_digit(text[at])))
            continue;
        while (at < size && (td_is_one_of(text[at] | 0x20, " ,#-nuloei") || text[at] == '\t' || text[at] == '\xC2' ||
                             text[at] == '\xA0'))
            at++;
        if (at < size && td_is_digit(text[at]))
            return true;
    }
    return false;
}

bool td_copy_aside(td_asides *asides, td_cursor *cursor, int quote)
{
    size_t before = asides->size;
    char mark[TD_PLACE_MARK_SIZE] = {TD_PLACE_MARK, [TD_PLACE_MARK_SIZE - 1] = TD_PLACE_MARK};
    int c = td_peek(cursor);
    memcpy(mark + 1, &cursor->place, sizeof cursor->place);
    static const char wall[] = "\n\n;;\n\n"; /* no form reads across it */
    bool goes_on = quote ? asides->awaits_line : cursor->place.line == asides->line + 1;
    append(asides, wall, goes_on ? !quote : sizeof wall - 1);
    append(asides, mark, sizeof mark);
    size_t start = asides->size;
    bool has_bracket = false, ended = false;
    asides->awaits_line = false;
    for (; asides->size < TD_ASIDES_ROOM && !asides->failed; c = td_peek(cursor)) {
        ended = c < 0 || c == quote || (c == '\n' && !td_at_escape(cursor));
        if (ended)
            break;
        size_t from = cursor->at;
        td_skip(cursor);
        for (uint8_t next; td_is_plain_byte(next = cursor->text[cursor->at]) && next != quote && !td_is_opener(next) &&
                           asides->size + (cursor->at - from) < TD_ASIDES_ROOM;)
            td_skip_plain(cursor, 1);
        append(asides, cursor->text + from, cursor->at - from);
        has_bracket |= c == '[' || c == '{';
        asides->awaits_line = quote && c == '\n' && cursor->at - from <= 2;
    }
    if (ended && quote && !has_bracket && !goes_on && !asides->awaits_line) /* most strings are names and numbers */
        asides->size = before;
    else
        asides->line = cursor->place.line;
    if (asides->size > start) {
        asides->count++;
        asides->has_list = asides->has_list || td_may_hold_list(asides->text + start, asides->size - start);
    }
    return ended;
}
