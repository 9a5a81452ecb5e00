/* Bytes to characters: buffering, encodings, positions and looking ahead.
 *
 * td_peek folds every other spelling of a character into its plain form, so the grammar sees one space,
 * one newline, one comma. It reads from the source only when it must, so a finished line never waits
 * for the next.
 */
#ifndef TD_READ_INPUT_H
#define TD_READ_INPUT_H

#include "base/error.h"
#include "read/utf16.h"

/* What td_peek gives in place of a character. */
enum { TD_AT_END = -1, TD_AT_BINARY = -2, TD_AT_FAILURE = -3 };

/* This many readable bytes lie before and after the text. Those after it are zero. */
enum { TD_INPUT_PADDING = 96 };

typedef struct td_input {
    td_source source;
    td_utf16 *utf16;
    uint8_t *text; /* bytes `base` to `base + end` of the input */
    size_t capacity, at, end;
    uint64_t base;
    uint64_t keep;  /* the earliest offset that a mark holds in the buffer */
    td_place place; /* of `at` */
    bool started, ended;
    td_status failure;
} td_input;

/* A point to come back to. Every mark is rewound or released, the latest first. */
typedef struct td_mark {
    uint64_t offset, outer_keep;
    td_place place;
} td_mark;

bool td_input_open(td_input *input, td_source source);
void td_input_close(td_input *input);

/* Drops what is buffered, for a source that now goes on from the middle of a text. */
void td_input_restart(td_input *input, td_place place);

/* Why td_peek gave TD_AT_BINARY or TD_AT_FAILURE. */
td_status td_input_fail(td_input *input, td_error *error);

int td_peek_rare(td_input *input);
void td_skip_rare(td_input *input);

static inline bool td_is_plain_byte(uint8_t byte)
{
    return byte >= ' ' && byte <= '~' && byte != '\\';
}

static inline bool td_at_plain_newline(const td_input *input)
{
    const uint8_t *at = input->text + input->at;
    return at[0] == '\n' && at[-1] != '\r';
}

static inline int td_peek(td_input *input)
{
    uint8_t byte = input->text[input->at];
    return td_is_plain_byte(byte) || td_at_plain_newline(input) ? byte : td_peek_rare(input);
}

/* Passes bytes that are known to be plain characters. */
static inline void td_skip_plain(td_input *input, size_t count)
{
    input->at += count;
    input->place.column += count;
}

/* Passes the character that td_peek just gave. */
static inline void td_skip(td_input *input)
{
    if (td_is_plain_byte(input->text[input->at])) {
        td_skip_plain(input, 1);
    } else if (input->text[input->at] == '\n') {
        input->at++;
        input->place = (td_place){input->place.line + 1, 1};
    } else {
        td_skip_rare(input);
    }
}

/* Is the next character the end of a line of the file, and not a typed backslash-n? */
static inline bool td_at_line_end(td_input *input)
{
    int c = td_peek(input);
    return c < 0 || (c == '\n' && input->text[input->at] != '\\');
}

static inline td_mark td_input_mark(td_input *input)
{
    td_mark mark = {input->base + input->at, input->keep, input->place};
    if (mark.offset < input->keep)
        input->keep = mark.offset;
    return mark;
}

static inline void td_input_release(td_input *input, td_mark mark)
{
    input->keep = mark.outer_keep;
}

static inline void td_input_rewind(td_input *input, td_mark mark)
{
    input->at = (size_t)(mark.offset - input->base);
    input->place = mark.place;
    td_input_release(input, mark);
}

/* The character after the next. */
int td_peek_second(td_input *input);

#endif
