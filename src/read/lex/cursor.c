#include "read/lex/cursor.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <assert.h>
#include <string.h>

/* Large enough to make reads cheap, and small enough to stay in the processor's second-level cache. */
enum { BUFFER_SIZE = TD_LIMIT(128 * 1024, 768) };

static ptrdiff_t read_bytes_at(void *context, void *buffer, size_t size, uint64_t offset)
{
    const td_bytes *text = context;
    if (offset >= text->size)
        return 0;
    size = size < text->size - offset ? size : (size_t)(text->size - offset);
    memcpy(buffer, text->bytes + offset, size);
    return (ptrdiff_t)size;
}

static ptrdiff_t read_bytes(void *context, void *buffer, size_t size)
{
    td_bytes *text = context;
    ptrdiff_t got = read_bytes_at(text, buffer, size, text->at);
    text->at += (size_t)got;
    return got;
}

td_source td_bytes_source(td_bytes *text)
{
    return (td_source){read_bytes, read_bytes_at, text->size, text};
}

static bool resize(td_cursor *cursor, size_t capacity)
{
    uint8_t *block = realloc(cursor->text ? cursor->text - TD_PADDING : NULL, TD_PADDING + capacity + TD_PADDING);
    if (!block)
        return false;
    cursor->text = block + TD_PADDING;
    cursor->capacity = capacity;
    return true;
}

static void restart(td_cursor *cursor, td_place place)
{
    if (!cursor->jumped || cursor->end || cursor->ended) /* or else nothing was read since the last jump */
        memset(cursor->text - TD_PADDING, 0, (size_t)2 * TD_PADDING);
    cursor->at = cursor->end = 0;
    cursor->keep = TD_KEEP_NOTHING;
    cursor->place = place;
    cursor->started = true;
    cursor->ended = false;
    cursor->failure = TD_OK;
}

void td_cursor_jump(td_cursor *cursor, td_spot spot)
{
    assert(cursor->keep == TD_KEEP_NOTHING);
    restart(cursor, spot.place);
    cursor->base = spot.offset;
    cursor->jumped = true;
}

bool td_cursor_open(td_cursor *cursor, td_source source)
{
    *cursor = (td_cursor){.source = source};
    bool is_short = source.size > 0 && source.size < BUFFER_SIZE / 4;
    if (!resize(cursor, is_short ? 2 * (size_t)source.size + 64 : BUFFER_SIZE))
        return false;
    restart(cursor, (td_place){1, 1});
    cursor->started = false;
    return true;
}

bool td_cursor_open_excerpt(td_cursor *cursor, td_bytes *text, td_place place)
{
    if (!td_cursor_open(cursor, (td_source){.read = read_bytes, .size = text->size, .context = text}))
        return false;
    cursor->place = place;
    cursor->started = cursor->is_excerpt = true;
    return true;
}

void td_cursor_close(td_cursor *cursor)
{
    if (cursor->text)
        free(cursor->text - TD_PADDING);
    free(cursor->utf16);
}

/* Moves what is still needed to the front, with the byte before it, which tells a CRLF from an LF. */
static bool make_room(td_cursor *cursor)
{
    size_t from = cursor->keep < cursor->base + cursor->at ? (size_t)(cursor->keep - cursor->base) : cursor->at;
    if (from > 0)
        memmove(cursor->text - 1, cursor->text + from - 1, cursor->end - from + 1);
    cursor->base += from;
    cursor->at -= from;
    cursor->end -= from;
    return cursor->end <= cursor->capacity / 2 ||
           (cursor->capacity < SIZE_MAX / 4 && resize(cursor, 2 * cursor->capacity));
}

static void refill(td_cursor *cursor)
{
    ptrdiff_t got = 0;
    bool has_room = make_room(cursor);
    size_t room = cursor->capacity - cursor->end < BUFFER_SIZE ? cursor->capacity - cursor->end : BUFFER_SIZE;
    uint64_t offset = cursor->base + cursor->end;
    if (offset < cursor->pause && cursor->pause - offset < room)
        room = (size_t)(cursor->pause - offset);
    if (!has_room)
        cursor->failure = TD_ERROR_MEMORY;
    else if (cursor->utf16)
        got = td_utf16_read(cursor->utf16, cursor->text + cursor->end, room);
    else if (cursor->jumped)
        got = cursor->source.read_at(cursor->source.context, cursor->text + cursor->end, room, offset);
    else
        got = cursor->source.read(cursor->source.context, cursor->text + cursor->end, room);
    if (got < 0)
        cursor->failure = TD_ERROR_READ;
    cursor->ended = got <= 0;
    cursor->end += got > 0 ? (size_t)got : 0;
    memset(cursor->text + cursor->end, 0, TD_PADDING);
}

bool td_cursor_top_up(td_cursor *cursor)
{
    if (!cursor->source.read_at || !cursor->started || cursor->ended || cursor->end - cursor->at > cursor->capacity / 2)
        return false;
    refill(cursor);
    return !cursor->ended;
}

/* The byte that far ahead, or -1. */
static int byte_at(td_cursor *cursor, size_t ahead)
{
    while (cursor->at + ahead >= cursor->end && !cursor->ended)
        refill(cursor);
    return cursor->at + ahead < cursor->end ? cursor->text[cursor->at + ahead] : -1;
}

static void read_byte_order_mark(td_cursor *cursor)
{
    cursor->started = true;
    int first = byte_at(cursor, 0);
    if (first == 0xEF && byte_at(cursor, 1) == 0xBB && byte_at(cursor, 2) == 0xBF)
        cursor->at = 3;
    if ((first != 0xFF && first != 0xFE) || byte_at(cursor, 1) != (first ^ 1))
        return;
    cursor->utf16 = td_utf16_new(cursor->source, first == 0xFE, cursor->text + 2, cursor->end - 2);
    restart(cursor, cursor->place);
    cursor->ended = !cursor->utf16;
    cursor->failure = cursor->utf16 ? TD_OK : TD_ERROR_MEMORY;
}

typedef struct character {
    int code;
    unsigned bytes, columns;
} character;

/* Quotes that cannot end a JSON string become backticks. */
static int fold(int code)
{
    bool space = code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x202F || code == 0x205F ||
                 code == 0x2060 || code == 0x3000 || code == 0xFEFF;
    if (space)
        return ' ';
    if ((code >= 0x2018 && code <= 0x201F) || code == 0xFF02 || code == 0xFF07)
        return '`';
    if (code >= 0xFF01 && code <= 0xFF5E) /* full-width ASCII */
        return code - 0xFF01 + '!';
    if (code == 0x3010 || code == 0x3011) /* 【】, which a Chinese keyboard types for them */
        return code == 0x3010 ? '[' : ']';
    if (code == 0x3001) /* the ideographic comma */
        return ',';
    return code == 0x2212 ? '-' : code; /* the minus sign */
}

/* JSON's \uXXXX. */
static character decode_code_point(td_cursor *cursor, size_t ahead)
{
    static const char hex[] = "0123456789abcdef";
    int code = 0;
    for (size_t i = 2; i < 6; i++) {
        int byte = byte_at(cursor, ahead + i);
        const char *digit = byte >= '0' ? strchr(hex, byte | 0x20) : NULL;
        if (!digit)
            return (character){'\\', 1, 1};
        code = 16 * code + (int)(digit - hex);
    }
    code = code == '"' || code == '\'' ? '`' : code < ' ' && code != '\n' ? ' ' : fold(code);
    return (character){code, 6, 6};
}

static character decode_escape(td_cursor *cursor, size_t ahead)
{
    static const char written[] = "nrt\"'\\[]{}*_|", meant[] = "\n  ``\\[]{}*_!";
    int next = byte_at(cursor, ahead + 1);
    if (next == 'u')
        return decode_code_point(cursor, ahead);
    const char *found = next > 0 ? strchr(written, next) : NULL;
    return found ? (character){meant[found - written], 2, 2} : (character){'\\', 1, 1};
}

static character decode(td_cursor *cursor, size_t ahead)
{
    int byte = byte_at(cursor, ahead);
    if (byte < 0)
        return (character){cursor->failure ? TD_AT_FAILURE : TD_AT_END, 0, 0};
    if (byte == '\\')
        return decode_escape(cursor, ahead);
    if (byte >= 0x80) {
        size_t size = 1, bytes = 0; /* it waits for no byte beyond a broken sequence */
        while (size < td_utf8_size((unsigned)byte) && byte_at(cursor, ahead + size) >= 0x80)
            size++;
        int code = (int)td_utf8_take((const char *)cursor->text + cursor->at + ahead, size, &bytes);
        return (character){fold(code), (unsigned)bytes, 1};
    }
    if (byte == '\n' || byte == '\r')
        return (character){'\n', 1, 0};
    if (byte == '\v' || byte == '\f' || byte == 0x1A) /* the last ends a DOS file */
        return (character){' ', 1, 1};
    return (byte < ' ' && byte != '\t') || byte == 0x7F ? (character){TD_AT_BINARY, 0, 0} : (character){byte, 1, 1};
}

/* It first passes bytes that stand for no character. */
int td_peek_rare(td_cursor *cursor)
{
    if (!cursor->started)
        read_byte_order_mark(cursor);
    if (byte_at(cursor, 0) == '\n' && (cursor->text + cursor->at)[-1] == '\r')
        cursor->at++;
    while (cursor->is_excerpt && byte_at(cursor, 0) == TD_PLACE_MARK && byte_at(cursor, TD_PLACE_MARK_SIZE - 1) >= 0) {
        memcpy(&cursor->place, cursor->text + cursor->at + 1, sizeof cursor->place);
        cursor->at += TD_PLACE_MARK_SIZE;
    }
    return decode(cursor, 0).code;
}

void td_skip_rare(td_cursor *cursor)
{
    character next = decode(cursor, 0);
    cursor->at += next.bytes;
    cursor->place.column += next.columns;
    if (next.code == '\n' && next.columns == 0)
        cursor->place = (td_place){cursor->place.line + 1, 1};
}

td_place td_place_after(td_place place, const uint8_t *text, size_t bytes)
{
    unsigned lines = 0;
    for (size_t i = 0; i < bytes; i++)
        lines += text[i] == '\n';
    if (lines == 0)
        return (td_place){place.line, place.column + bytes};
    size_t column = 1;
    while (text[bytes - column] != '\n')
        column++;
    return (td_place){place.line + lines, column};
}

int td_peek_second(td_cursor *cursor)
{
    return decode(cursor, decode(cursor, 0).bytes).code;
}

td_status td_cursor_fail(td_cursor *cursor, td_error *error)
{
    if (cursor->failure == TD_OK) {
        unsigned byte = cursor->text[cursor->at];
        const char shown[] = {'\\', 'x', "0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16], 0};
        TD_TELL(error, TD_ERROR_BINARY, cursor->place, "binary data (byte {byte}), not text", shown);
        if (!byte && !cursor->utf16)
            TD_TELL_MORE(error, "if this is UTF-16, it needs its byte-order mark");
        return TD_ERROR_BINARY;
    }
    if (cursor->failure == TD_ERROR_MEMORY)
        return td_fail_memory(error);
    return TD_REFUSE(error, TD_ERROR_READ, cursor->place, "the input could not be read");
}
