/* The library's one decoder of UTF-8. */
#ifndef TD_BASE_UTF8_H
#define TD_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

static inline unsigned td_utf8_size(unsigned lead)
{
    return lead < 0xC2 || lead > 0xF4 ? 1 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
}

/* Takes the character at *at, which is before `size`. A byte that starts no whole sequence is taken as Latin-1, so that
 * prose in old encodings passes. */
static inline uint32_t td_utf8_take(const char *text, size_t size, size_t *at)
{
    const uint8_t *bytes = (const uint8_t *)text + *at;
    unsigned wanted = td_utf8_size(bytes[0]), got = 1;
    uint32_t code = bytes[0] & (0x7FU >> wanted);
    for (; got < wanted && *at + got < size && (bytes[got] & 0xC0) == 0x80; got++)
        code = code << 6 | (bytes[got] & 0x3FU);
    got = got == wanted && code >= 0x80 ? got : 1;
    *at += got;
    return got > 1 ? code : bytes[0];
}

#endif
