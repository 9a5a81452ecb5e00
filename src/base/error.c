#include "base/error.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

td_error *td_begin_error(td_error *error, td_status code, td_place place)
{
    if (error)
        *error = (td_error){.code = code, .line = place.line, .column = place.column};
    return error;
}

void td_describe_more(td_error *error, const char *format, ...)
{
    if (!error)
        return;
    size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
}

const char *td_digits(char room[TD_DIGITS_ROOM], int64_t number)
{
    snprintf(room, TD_DIGITS_ROOM, "%" PRId64, number);
    return room;
}

void td_tell_more(td_error *error, const char *const *sentence)
{
    if (!error)
        return;
    size_t count = 0;
    while (count < TD_MOST_SENTENCES && error->sentences[count])
        count++;
    assert(count < TD_MOST_SENTENCES);
    const char *text = error->sentences[count] = *sentence++;
    td_describe_more(error, "%s", *error->message ? "; " : "");
    for (const char *place; (place = strchr(text, '{')) != NULL; text = strchr(place, '}') + 1) {
        const char *value = *sentence++;
        assert(value);
        td_describe_more(error, "%.*s%s", (int)(place - text), text, value);
        size_t used = strlen(error->values);
        snprintf(error->values + used, sizeof error->values - used, "%s\n", value);
    }
    td_describe_more(error, "%s", text);
}
