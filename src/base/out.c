#include "base/out.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void flush(td_out *out)
{
    if (out->used && !out->failed)
        out->failed = !out->sink.write(out->sink.context, out->buffer, out->used);
    out->used = 0;
}

td_status td_out_close(td_out *out, td_error *error)
{
    flush(out);
    return out->failed ? TD_FAIL(error, TD_ERROR_WRITE, TD_NOWHERE, "the output could not be written") : TD_OK;
}

char *td_out_room(td_out *out, size_t size)
{
    if (out->used + size > sizeof out->buffer)
        flush(out);
    return out->buffer + out->used;
}

void td_put_bytes(td_out *out, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++, out->used++)
        *td_out_room(out, 1) = bytes[i];
}

void td_put(td_out *out, const char *text)
{
    td_put_bytes(out, text, strlen(text));
}

void td_put_spaces(td_out *out, size_t count)
{
    while (count--)
        td_put(out, " ");
}

void td_put_number(td_out *out, uint32_t number)
{
    size_t size = 1;
    for (uint64_t unit = 10; unit <= number; unit *= 10)
        size++;
    char *digits = td_out_room(out, size);
    for (out->used += size; size > 0; number /= 10)
        digits[--size] = (char)('0' + number % 10);
}

void td_print(td_out *out, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length >= 0 && (size_t)length < sizeof text);
    (void)length;
    td_put(out, text);
}
