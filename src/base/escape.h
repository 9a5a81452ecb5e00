/* The one escaper of JSON. It is all inline, so that the front ends share it with no public function. */
#ifndef TD_BASE_ESCAPE_H
#define TD_BASE_ESCAPE_H

#include "utf8.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Stores the character that starts at `bytes` and returns its length, or 0 if it is not sound UTF-8. */
static inline size_t td_sound_character(const char *bytes, size_t size, uint32_t *code)
{
    size_t length = 0;
    *code = td_utf8_take(bytes, size, &length);
    size_t shortest = *code < 0x80 ? 1 : *code < 0x800 ? 2 : *code < 0x10000 ? 3 : 4;
    return length == shortest && *code <= 0x10FFFF && (*code < 0xD800 || *code > 0xDFFF) ? length : 0;
}

/* Marks that reorder text count too. */
static inline bool td_is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x61C || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/* Spells the first character for a JSON string, and returns how many bytes it took. A broken byte becomes U+FFFD. */
static inline size_t td_spell_json(const char *bytes, size_t size, char spelt[static 8])
{
    uint32_t code;
    size_t length = td_sound_character(bytes, size, &code);
    memset(spelt, 0, 8);
    if (length && !td_is_control(code) && code != '"' && code != '\\')
        memcpy(spelt, bytes, length);
    else
        snprintf(spelt, 8, code == '\n' ? "\\n" : "\\u%04x", length ? (unsigned)(uint16_t)code : 0xFFFDU);
    return length ? length : 1;
}

#endif
