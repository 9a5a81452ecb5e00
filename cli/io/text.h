/* Growing strings. The command has nothing to save when memory runs out, so these say so and exit. */
#ifndef CLI_IO_TEXT_H
#define CLI_IO_TEXT_H

#include "io/output.h"

#include <stdarg.h>

typedef struct text {
    char *bytes; /* ends with a zero byte; NULL until something is added */
    size_t size, capacity;
} text;

void text_add(text *to, const char *bytes, size_t size);
void text_print(text *to, const char *format, ...) PRINTF_LIKE(2);
void text_vprint(text *to, const char *format, va_list values) __attribute__((format(printf, 2, 0)));
void text_clear(text *what);
void text_free(text *what);
td_sink text_sink(text *to);

/* A new string, to release with free. */
char *format_string(const char *format, ...) PRINTF_LIKE(1);

/* Appends a case as three lines. */
void text_add_case(text *to, const td_case *what);

/* Someone's bytes, made fit for a message: escaped and cut short. */
typedef struct quoted {
    char text[64];
} quoted;
quoted quote(const char *string);

#endif
