/* Bytes to characters: buffering, encodings and positions.
 *
 * td_peek folds every other spelling of a character into its plain form, so the forms see one space, one
 * newline, one comma. It reads from the source only when it must, so a finished line never waits for the next.
 */
#ifndef TD_READ_LEX_CURSOR_H
#define TD_READ_LEX_CURSOR_H

#include "base/error.h"

/* Tests and fuzzing build with tiny limits, so that short inputs reach them. */
#ifdef TD_TINY
#define TD_LIMIT(usual, tiny) (tiny)
#else
#define TD_LIMIT(usual, tiny) (usual)
#endif

/* What td_peek gives in place of a character. */
enum { TD_AT_END = -1, TD_AT_BINARY = -2, TD_AT_FAILURE = -3 };

/* This many readable bytes lie before and after the text. Those after it are zero. */
enum { TD_PADDING = 128 };

/* In an excerpt, this byte says where the text after it stood. A td_place follows, and the byte again. */
enum { TD_PLACE_MARK = 1, TD_PLACE_MARK_SIZE = sizeof(td_place) + 2 };

#define TD_KEEP_NOTHING UINT64_MAX

typedef struct td_spot {
    uint64_t offset;
    td_place place;
} td_spot;

/* Text in memory, as a source. */
typedef struct td_bytes {
    const char *bytes;
    size_t size, at;
} td_bytes;

td_source td_bytes_source(td_bytes *text);

typedef struct td_utf16 td_utf16; /* such a source, read as UTF-8 by utf16.c */

/* `early` is what was read past the byte-order mark already. Release the result with free. */
td_utf16 *td_utf16_new(td_source source, bool big_endian, const uint8_t *early, size_t size);

/* Like a td_source's `read`, for a buffer of at least 4 bytes. */
ptrdiff_t td_utf16_read(td_utf16 *decoder, uint8_t *buffer, size_t size);

typedef struct td_cursor {
    td_source source;
    td_utf16 *utf16;
    uint8_t *text; /* bytes `base` to `base + end` of the input */
    size_t capacity, at, end;
    uint64_t base;
    uint64_t keep;  /* the buffer holds all from this offset on, to go back to */
    uint64_t pause; /* no single read runs across this offset */
    td_place place; /* of `at` */
    bool started, ended, is_excerpt;
    bool jumped; /* and so reads by offset */
    td_status failure;
} td_cursor;

bool td_cursor_open(td_cursor *cursor, td_source source);
void td_cursor_close(td_cursor *cursor);

/* Opens text that was copied out of an input at `place`. */
bool td_cursor_open_excerpt(td_cursor *cursor, td_bytes *text, td_place place);

/* Goes on from any spot of a source that has `read_at`. */
void td_cursor_jump(td_cursor *cursor, td_spot spot);

/* Reads more, unless much is buffered already or the source might keep us waiting. Returns whether any came. */
bool td_cursor_top_up(td_cursor *cursor);

/* Why td_peek gave TD_AT_BINARY or TD_AT_FAILURE. */
td_status td_cursor_fail(td_cursor *cursor, td_error *error);

int td_peek_rare(td_cursor *cursor);
void td_skip_rare(td_cursor *cursor);

static inline bool td_is_plain_byte(uint8_t byte)
{
    return byte >= ' ' && byte <= '~' && byte != '\\';
}

static inline int td_peek(td_cursor *cursor)
{
    uint8_t byte = cursor->text[cursor->at];
    return td_is_plain_byte(byte) || (byte == '\n' && (cursor->text + cursor->at)[-1] != '\r') ? byte
                                                                                               : td_peek_rare(cursor);
}

/* The character after the one that td_peek just gave. */
int td_peek_second(td_cursor *cursor);

/* Kernels record no positions. But what they take is ASCII, and its lines end in LF. */
td_place td_place_after(td_place place, const uint8_t *text, size_t bytes);

/* Passes bytes that are known to be plain characters. */
static inline void td_skip_plain(td_cursor *cursor, size_t count)
{
    cursor->at += count;
    cursor->place.column += count;
}

/* Passes the character that td_peek just gave. */
static inline void td_skip(td_cursor *cursor)
{
    if (td_is_plain_byte(cursor->text[cursor->at]))
        td_skip_plain(cursor, 1);
    else
        td_skip_rare(cursor);
}

/* Was the character that td_peek just gave typed with a backslash? */
static inline bool td_at_escape(const td_cursor *cursor)
{
    return cursor->text[cursor->at] == '\\';
}

static inline td_spot td_here(const td_cursor *cursor)
{
    return (td_spot){cursor->base + cursor->at, cursor->place};
}

/* The spot must be in the buffer. */
static inline void td_go_to(td_cursor *cursor, td_spot spot)
{
    cursor->at = (size_t)(spot.offset - cursor->base);
    cursor->place = spot.place;
}

#endif
