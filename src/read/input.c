#include "read/input.h"

#include "base/memory.h"

#include <string.h>

/* Large enough to make reads cheap, and small enough to stay in the processor's second-level cache. */
enum { BUFFER_SIZE = 128 * 1024 };

static bool resize(td_input *input, size_t capacity)
{
    uint8_t *block = input->text ? input->text - TD_INPUT_PADDING : NULL;
    block = realloc(block, TD_INPUT_PADDING + capacity + TD_INPUT_PADDING);
    if (!block)
        return false;
    input->text = block + TD_INPUT_PADDING;
    input->capacity = capacity;
    return true;
}

void td_input_restart(td_input *input, td_place place)
{
    memset(input->text - TD_INPUT_PADDING, 0, (size_t)2 * TD_INPUT_PADDING);
    input->at = input->end = 0;
    input->keep = UINT64_MAX;
    input->place = place;
    input->started = true;
    input->ended = false;
    input->failure = TD_OK;
}

bool td_input_open(td_input *input, td_source source)
{
    *input = (td_input){.source = source};
    bool is_short = source.size > 0 && source.size < BUFFER_SIZE / 4;
    if (!resize(input, is_short ? 2 * (size_t)source.size + 64 : BUFFER_SIZE))
        return false;
    td_input_restart(input, (td_place){1, 1});
    input->started = false;
    return true;
}

void td_input_close(td_input *input)
{
    if (input->text)
        free(input->text - TD_INPUT_PADDING);
    free(input->utf16);
}

/* Moves what is still needed to the front, with the byte before it, which tells a CRLF from an LF. */
static bool make_room(td_input *input)
{
    size_t from = input->keep < input->base + input->at ? (size_t)(input->keep - input->base) : input->at;
    if (from > 0)
        memmove(input->text - 1, input->text + from - 1, input->end - from + 1);
    input->base += from;
    input->at -= from;
    input->end -= from;
    return input->end <= input->capacity / 2 || (input->capacity < SIZE_MAX / 4 && resize(input, 2 * input->capacity));
}

static void refill(td_input *input)
{
    ptrdiff_t got = 0;
    if (!make_room(input))
        input->failure = TD_ERROR_MEMORY;
    else if (input->utf16)
        got = td_utf16_read(input->utf16, input->text + input->end, input->capacity - input->end);
    else
        got = input->source.read(input->source.context, input->text + input->end, input->capacity - input->end);
    if (got < 0)
        input->failure = TD_ERROR_READ;
    input->ended = got <= 0;
    input->end += got > 0 ? (size_t)got : 0;
    memset(input->text + input->end, 0, TD_INPUT_PADDING);
}

/* The byte that far ahead, or -1. */
static int byte_at(td_input *input, size_t ahead)
{
    while (input->at + ahead >= input->end && !input->ended)
        refill(input);
    return input->at + ahead < input->end ? input->text[input->at + ahead] : -1;
}

static void read_byte_order_mark(td_input *input)
{
    input->started = true;
    int first = byte_at(input, 0);
    if (first == 0xEF && byte_at(input, 1) == 0xBB && byte_at(input, 2) == 0xBF)
        input->at = 3;
    if ((first != 0xFF && first != 0xFE) || byte_at(input, 1) != (first ^ 1))
        return;
    input->utf16 = td_utf16_new(input->source, first == 0xFE, input->text + 2, input->end - 2);
    td_input_restart(input, input->place);
    if (!input->utf16) {
        input->failure = TD_ERROR_MEMORY;
        input->ended = true;
    }
}

typedef struct character {
    int code;
    unsigned bytes, columns;
} character;

/* A byte that starts no UTF-8 sequence is taken as Latin-1, so that prose in old encodings passes. */
static character decode_utf8(td_input *input, int lead)
{
    character latin1 = {lead, 1, 1};
    if (lead < 0xC2 || lead > 0xF4)
        return latin1;
    unsigned bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    int code = lead & (0x7F >> bytes);
    for (unsigned i = 1; i < bytes; i++) {
        int next = byte_at(input, i);
        if (next < 0x80 || next > 0xBF)
            return latin1;
        code = code << 6 | (next & 0x3F);
    }
    return code < 0x80 ? latin1 : (character){code, bytes, 1};
}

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
    if (code == 0x3001) /* the ideographic comma */
        return ',';
    return code == 0x2212 ? '-' : code; /* the minus sign */
}

static character decode_escape(td_input *input)
{
    static const char written[] = "nrt\"'\\[]{}*_", meant[] = "\n  ``\\[]{}*_";
    int next = byte_at(input, 1);
    const char *found = next > 0 ? strchr(written, next) : NULL;
    return found ? (character){meant[found - written], 2, 2} : (character){'\\', 1, 1};
}

static character decode(td_input *input)
{
    if (!input->started)
        read_byte_order_mark(input);
    int byte = byte_at(input, 0);
    if (byte == '\n' && (input->text + input->at)[-1] == '\r') {
        input->at++;
        byte = byte_at(input, 0);
    }
    if (byte < 0)
        return (character){input->failure ? TD_AT_FAILURE : TD_AT_END, 0, 0};
    if (byte == '\\')
        return decode_escape(input);
    if (byte >= 0x80) {
        character wide = decode_utf8(input, byte);
        wide.code = fold(wide.code);
        return wide;
    }
    if (byte == '\n' || byte == '\r')
        return (character){'\n', 1, 0};
    if (byte == '\t' || byte == '\v' || byte == '\f' || byte == 0x1A) /* the last ends a DOS file */
        return (character){' ', 1, 1};
    return byte < ' ' || byte == 0x7F ? (character){TD_AT_BINARY, 0, 0} : (character){byte, 1, 1};
}

int td_peek_rare(td_input *input)
{
    return decode(input).code;
}

void td_skip_rare(td_input *input)
{
    character next = decode(input);
    input->at += next.bytes;
    input->place.column += next.columns;
    if (next.code == '\n' && next.columns == 0)
        input->place = (td_place){input->place.line + 1, 1};
}

int td_peek_second(td_input *input)
{
    td_peek(input);
    td_mark mark = td_input_mark(input);
    td_skip(input);
    int second = td_peek(input);
    td_input_rewind(input, mark);
    return second;
}

td_status td_input_fail(td_input *input, td_error *error)
{
    if (td_peek(input) == TD_AT_BINARY) {
        unsigned byte = input->text[input->at];
        return TD_FAIL(error, TD_ERROR_BINARY, input->place, "binary data (byte \\x%02x), not text%s", byte,
                       byte || input->utf16 ? "" : "; if this is UTF-16, it needs its byte-order mark");
    }
    if (input->failure == TD_ERROR_MEMORY)
        return td_fail_memory(error);
    return TD_FAIL(error, TD_ERROR_READ, input->place, "the input could not be read");
}
