/* Growing strings. A front end has nothing to save when memory runs out, so these do not return then. */
#ifndef SEARCH_TEXT_H
#define SEARCH_TEXT_H

#include <stdarg.h>
#include <stdlib.h>
#include <treeduel/treeduel.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Each front end defines this. */
_Noreturn void out_of_memory(void);

/* Returns a pointer that must not be NULL. */
static inline void *need(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

/* For a library call that can only fail for want of memory. */
static inline void must(td_status status)
{
    if (status != TD_OK)
        out_of_memory();
}

/* Makes room for one more item in an array of `count`, by doubling it whenever it is full. */
static inline void *make_room(void *items, size_t count, size_t item_size)
{
    return count & (count + 1) ? items : need(realloc(items, (2 * count + 1) * item_size));
}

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

/* A sentence of the catalogues that is chosen first and written later. xgettext looks for this name. */
#define MARK(english) (english)

/* A number as the value of a sentence's place. It lasts to the end of the statement. */
typedef struct numeral {
    char text[24];
} numeral;
numeral digits_of(int64_t number);
#define NUMBER(value) (digits_of(value).text)

#endif
