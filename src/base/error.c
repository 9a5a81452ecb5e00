#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void td_describe(td_error *error, td_status code, td_place place, const char *format, ...)
{
    if (!error)
        return;
    error->code = code;
    error->line = place.line;
    error->column = place.column;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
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
