#include "io/harmless.h"

#include "src/base/escape.h"

#include <string.h>

size_t character_size(const char *bytes, size_t size)
{
    return td_sound_character(bytes, size, &(uint32_t){0});
}

void write_harmless(td_sink to, const char *bytes, size_t size, const char *kept)
{
    size_t plain = 0; /* where the bytes start that are not yet written */
    for (size_t at = 0; at < size;) {
        uint32_t code;
        size_t length = td_sound_character(bytes + at, size - at, &code);
        if (length && (!td_is_control(code) || (code && length == 1 && strchr(kept, (int)code)))) {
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
    for (size_t at = 0; at < size;) {
        char spelt[8];
        at += td_spell_json(bytes + at, size - at, spelt);
        to.write(to.context, spelt, strlen(spelt));
    }
    to.write(to.context, "\"", 1);
}
