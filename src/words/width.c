#include "words/width.h"

#include "base/utf8.h"

typedef struct range {
    uint32_t first, last;
} range;

/* Each table ends with zeros. */
static const range combining[] = {{0x0300, 0x036F}, {0x0E31, 0x0E31}, {0x0E34, 0x0E3A}, {0x0E47, 0x0E4E},
                                  {0x200B, 0x200F}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0, 0}};
static const range wide[] = {{0x1100, 0x115F}, {0x2E80, 0x303E},   {0x3041, 0xA4CF},
                             {0xAC00, 0xD7A3}, {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
                             {0xFF01, 0xFF60}, {0x20000, 0x3FFFD}, {0, 0}};

/* Marks that may not end a line, and marks that may not start one. */
static const uint_least32_t opening[] = U"([{（［“‘「『《【", closing[] = U")]},.:;!?）］”’」』》】，。、：；！？";

static bool within(const range *table, uint32_t code)
{
    while (table->last && code > table->last)
        table++;
    return table->last && code >= table->first;
}

static bool among(const uint_least32_t *marks, uint32_t code)
{
    while (*marks && *marks != code)
        marks++;
    return *marks;
}

size_t td_display_width(const char *text, size_t size)
{
    size_t width = 0;
    for (size_t at = 0; at < size;) {
        uint32_t code = td_utf8_take(text, size, &at);
        width += within(combining, code) ? 0 : within(wide, code) ? 2 : 1;
    }
    return width;
}

static bool may_break(uint32_t before, uint32_t after)
{
    return after == ' ' || ((within(wide, before) || within(wide, after)) && !within(combining, after) &&
                            !among(opening, before) && !among(closing, after));
}

size_t td_unbroken_size(const char *text, size_t size)
{
    uint32_t before = 0;
    for (size_t at = 0; at < size;) {
        size_t start = at;
        uint32_t code = td_utf8_take(text, size, &at);
        if (start > 0 && may_break(before, code))
            return start;
        before = code;
    }
    return size;
}

bool td_ends_spaced(const char *text, size_t size)
{
    size_t at = size;
    while (at > 0 && (text[--at] & 0xC0) == 0x80)
        continue;
    uint32_t last = at < size ? td_utf8_take(text, size, &at) : 0;
    return within(wide, last) && among(closing, last);
}
