#include "read/form/asides.h"

#include "base/memory.h"

#include <string.h>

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
    bool has_bracket = false, ended = false;
    asides->awaits_line = false;
    for (; asides->size < TD_ASIDES_ROOM && !asides->failed; c = td_peek(cursor)) {
        ended = c < 0 || c == quote || (c == '\n' && !td_at_escape(cursor));
        if (ended)
            break;
        size_t from = cursor->at;
        td_skip(cursor);
        append(asides, cursor->text + from, cursor->at - from);
        has_bracket |= c == '[' || c == '{';
        asides->awaits_line = quote && c == '\n';
    }
    if (ended && quote && !has_bracket && !goes_on && !asides->awaits_line) /* most strings are names and numbers */
        asides->size = before;
    else
        asides->line = cursor->place.line;
    return ended;
}
