#include "search/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *extend(text *to, size_t size)
{
    if (!to->bytes || to->size + size >= to->capacity) {
        to->capacity = 2 * to->size + size + 64;
        to->bytes = need(realloc(to->bytes, to->capacity));
    }
    to->size += size;
    to->bytes[to->size] = '\0';
    return to->bytes + to->size - size;
}

void text_add(text *to, const char *bytes, size_t size)
{
    memcpy(extend(to, size), bytes, size);
}

void text_vprint(text *to, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again);
    va_end(again);
    vsnprintf(extend(to, size), size + 1, format, values);
}

void text_print(text *to, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vprint(to, format, values);
    va_end(values);
}

char *format_string(const char *format, ...)
{
    text result = {0};
    va_list values;
    va_start(values, format);
    text_vprint(&result, format, values);
    va_end(values);
    return result.bytes;
}

void text_clear(text *what)
{
    what->size = 0;
    extend(what, 0);
}

void text_free(text *what)
{
    free(what->bytes);
    *what = (text){0};
}

static bool write_text(void *to, const char *bytes, size_t size)
{
    text_add(to, bytes, size);
    return true;
}

td_sink text_sink(text *to)
{
    return (td_sink){write_text, to};
}

void text_add_case(text *to, const td_case *what)
{
    must(td_tree_write(what->tree, text_sink(to), NULL));
    text_print(to, "\n%" PRIu32 "\n%" PRId32 "\n", td_tree_size(what->tree), what->x);
}

numeral digits_of(int64_t number)
{
    numeral result;
    snprintf(result.text, sizeof result.text, "%" PRId64, number);
    return result;
}
