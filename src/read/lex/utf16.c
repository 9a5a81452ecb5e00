#include "read/lex/cursor.h"

#include <stdlib.h>
#include <string.h>

struct td_utf16 {
    td_source source;
    bool big_endian, ended;
    size_t at, end, capacity;
    uint8_t raw[];
};

td_utf16 *td_utf16_new(td_source source, bool big_endian, const uint8_t *early, size_t size)
{
    size_t capacity = size + 4096;
    td_utf16 *decoder = malloc(sizeof *decoder + capacity);
    if (decoder) {
        *decoder = (td_utf16){.source = source, .big_endian = big_endian, .end = size, .capacity = capacity};
        memcpy(decoder->raw, early, size);
    }
    return decoder;
}

static uint32_t unit_at(const td_utf16 *decoder, size_t at)
{
    return (uint32_t)decoder->raw[at + !decoder->big_endian] << 8 | decoder->raw[at + decoder->big_endian];
}

/* Takes a whole character, if one is buffered. A lone surrogate passes as it is. */
static bool take(td_utf16 *decoder, uint32_t *code)
{
    size_t left = decoder->end - decoder->at;
    if (left < 2)
        return false;
    *code = unit_at(decoder, decoder->at);
    bool is_high = *code >> 10 == 0xD800 >> 10;
    if (is_high && left < 4)
        return false;
    uint32_t low = is_high ? unit_at(decoder, decoder->at + 2) : 0;
    bool is_pair = low >> 10 == 0xDC00 >> 10;
    *code = is_pair ? 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF)) : *code;
    decoder->at += is_pair ? 4 : 2;
    return true;
}

static size_t encode_utf8(uint32_t code, uint8_t *bytes)
{
    static const uint8_t lead[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (uint8_t)(0x80 | (code & 0x3F));
    bytes[0] = (uint8_t)(lead[size] | code);
    return size;
}

ptrdiff_t td_utf16_read(td_utf16 *decoder, uint8_t *buffer, size_t size)
{
    while (!decoder->ended) {
        size_t used = 0;
        for (uint32_t code = 0; used + 4 <= size && take(decoder, &code);)
            used += encode_utf8(code, buffer + used);
        if (used)
            return (ptrdiff_t)used;

        size_t left = decoder->end - decoder->at;
        memmove(decoder->raw, decoder->raw + decoder->at, left);
        ptrdiff_t got = decoder->source.read(decoder->source.context, decoder->raw + left, decoder->capacity - left);
        if (got < 0)
            return -1;
        decoder->at = 0;
        decoder->end = left + (size_t)got;
        decoder->ended = got == 0;
        /* Half a character may be half a digit. A zero byte in its place gets the text refused. */
        if (decoder->ended && left) {
            buffer[0] = 0;
            return 1;
        }
    }
    return 0;
}
