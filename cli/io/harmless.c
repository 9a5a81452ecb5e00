#include "io/harmless.h"

#include <stdio.h>
#include <string.h>

/* Stores the character that starts at `bytes` and returns its length, or 0 if it is not UTF-8. */
static size_t decode(const unsigned char *bytes, size_t size, unsigned *code)
{
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xC0 ? 0 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    if (length == 0 || length > size)
        return 0;
    *code = length == 1 ? bytes[0] : bytes[0] & (0xFFU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    return *code >= least[length] && *code <= 0x10FFFF && (*code < 0xD800 || *code > 0xDFFF) ? length : 0;
}

size_t character_size(const char *bytes, size_t size)
{
    unsigned code = 0;
    return decode((const unsigned char *)bytes, size, &code);
}

static bool is_control(unsigned code)
{
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x61C || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

void write_harmless(td_sink to, const char *bytes, size_t size, const char *kept)
{
    size_t plain = 0; /* where the bytes start that are not yet written */
    for (size_t at = 0; at < size;) {
        unsigned code = 0;
        size_t length = decode((const unsigned char *)bytes + at, size - at, &code);
        if (length && (!is_control(code) || (code && length == 1 && strchr(kept, (int)code)))) {
            at += length;
            continue;
        }
        char escape[16];
        int used = length > 1 ? snprintf(escape, sizeof escape, "\\u%04x", code)
                              : snprintf(escape, sizeof escape, "\\x%02x", (unsigned char)bytes[at]);
        to.write(to.context, bytes + plain, at - plain);
        to.write(to.context, escape, (size_t)used);
        plain = at += length ? length : 1;
    }
    if (size > plain)
        to.write(to.context, bytes + plain, size - plain);
}

void write_json_string(td_sink to, const char *bytes, size_t size)
{
    to.write(to.context, "\"", 1);
    for (size_t at = 0, length; at < size; at += length ? length : 1) {
        unsigned code = 0;
        char escape[16] = "\\n";
        length = decode((const unsigned char *)bytes + at, size - at, &code);
        if (length && !is_control(code) && code != '"' && code != '\\') {
            to.write(to.context, bytes + at, length);
            continue;
        }
        if (!length || code != '\n')
            snprintf(escape, sizeof escape, "\\u%04x", length ? code : 0xFFFD);
        to.write(to.context, escape, strlen(escape));
    }
    to.write(to.context, "\"", 1);
}
