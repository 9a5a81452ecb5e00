/* Asides: comments, and the strings under other keys of an object. They are copied out, to be read as a text of their
 * own once it is known whether the input holds any other case. */
#include "read/form/form.h"

#include "base/memory.h"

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

/* Does x, root, tree or input end there? Their last letters are enough to rule most words out. */
static bool follows_name(const uint8_t *sign, size_t room)
{
    while (room > 1 && td_is_one_of(sign[-1], " \\" TD_WRAPPING))
        sign--, room--;
    return td_is_one_of(sign[-1] | 0x20, "xte");
}

/* How many plain bytes mean nothing among words. Compilers make vector code of the inner loop. */
static size_t idle_size(const uint8_t *text, uint8_t stop)
{
    uint8_t ends[32];
    for (size_t size = 0;; size += sizeof ends) {
        for (size_t i = 0; i < sizeof ends; i++) {
            uint8_t c = text[size + i];
            ends[i] = !td_is_plain_byte(c) | (c >= '0' && c <= ':') | (c == '=') | ((c | 0x20) == '{') | (c == stop);
        }
        const uint8_t *end = memchr(ends, 1, sizeof ends);
        if (end)
            return size + (size_t)(end - ends);
    }
}

/* Passes characters up to the end of the line or `stop`, but no more than about `room` bytes. It makes no tokens. */
td_sifted td_sift(td_cursor *cursor, int stop, size_t room)
{
    td_sifted found = {0};
    enum { WORDS, DIGITS, AFTER_NUMBER, AFTER_SIGN } state = WORDS;
    for (uint64_t start = td_here(cursor).offset, size; (size = td_here(cursor).offset - start) < room;) {
        int c = td_peek(cursor);
        if (c < 0 || c == stop || (c == '\n' && !td_at_escape(cursor)))
            break;
        found.has_break |= found.ends_line = c == '\n';
        found.has_bracket |= td_is_opener(c);
        found.has_pair |= state == AFTER_NUMBER && td_is_digit(c);
        found.has_value |= state == AFTER_SIGN && (td_is_digit(c) || td_is_opener(c));
        if (td_is_digit(c))
            state = DIGITS;
        else if (c == '=' || c == ':')
            state = size && follows_name(cursor->text + cursor->at, (size_t)size) ? AFTER_SIGN : WORDS;
        else if (!td_is_one_of(c, " ,#-|;\t\n()]}" TD_WRAPPING) && !td_is_one_of(c | 0x20, "nuloeism"))
            state = WORDS;
        else if (state == DIGITS)
            state = AFTER_NUMBER;
        td_skip(cursor);
        size_t plain = state == WORDS ? idle_size(cursor->text + cursor->at, (uint8_t)stop) : 0;
        found.ends_line &= plain == 0;
        td_skip_plain(cursor, TD_MIN(plain, room - (size_t)size));
    }
    return found;
}

/* Copies characters up to the end of the line or `quote`, or as many as there is room for. Comments on lines in a row
 * stay one paragraph, and so do strings that are lines. */
void td_take_aside(td_forms *forms, int quote)
{
    td_asides *asides = forms->asides;
    td_cursor *cursor = &forms->lexer.cursor;
    td_peek(cursor);
    td_spot start = td_here(cursor);
    cursor->keep = start.offset;
    td_sifted found = td_sift(cursor, quote, TD_ASIDES_ROOM - TD_MIN(asides->size, (size_t)TD_ASIDES_ROOM));
    int c = td_peek(cursor);
    cursor->keep = TD_KEEP_NOTHING;
    size_t size = (size_t)(td_here(cursor).offset - start.offset);
    bool ended = c < 0 || c == quote || (c == '\n' && !td_at_escape(cursor));
    bool goes_on = quote ? asides->awaits_line : start.place.line == asides->line + 1;
    asides->awaits_line = quote && found.ends_line;
    bool stands_alone = ended && quote && !goes_on && !asides->awaits_line;
    forms->skip.skips = ended ? TD_SKIPS_NOTHING : TD_SKIPS_ASIDE;
    forms->skip.quote = quote;
    const uint8_t *text = cursor->text + cursor->at - size;
    if (quote && c == quote)
        td_skip(cursor);
    if (stands_alone && !(asides->beside_case ? td_may_hold_case(found) : found.has_bracket))
        return;

    static const char wall[] = "\n\n;;\n\n"; /* no form reads across it */
    char mark[TD_PLACE_MARK_SIZE] = {TD_PLACE_MARK, [TD_PLACE_MARK_SIZE - 1] = TD_PLACE_MARK};
    memcpy(mark + 1, &start.place, sizeof start.place);
    append(asides, wall, goes_on ? !quote : sizeof wall - 1);
    append(asides, mark, sizeof mark);
    append(asides, text, size);
    asides->line = cursor->place.line;
    asides->count += size > 0;
    asides->has_list |= stands_alone ? td_may_hold_case(found) : found.has_bracket || found.has_pair;
}
