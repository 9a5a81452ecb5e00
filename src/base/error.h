/* Filling in a td_error. */
#ifndef TD_BASE_ERROR_H
#define TD_BASE_ERROR_H

#include <inttypes.h>
#include <treeduel/treeduel.h>

#ifdef __GNUC__
#define TD_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define TD_PRINTF(format_index)
#endif

typedef struct td_place {
    uint64_t line, column;
} td_place;

#define TD_NOWHERE ((td_place){0, 0})

/* All of these accept a NULL `error`. */
void td_describe(td_error *error, td_status code, td_place place, const char *format, ...) TD_PRINTF(4);
void td_describe_more(td_error *error, const char *format, ...) TD_PRINTF(2);

/* Describes a failure and yields its code. A macro, so that static analysis sees which code. */
#define TD_FAIL(error, code, ...) (td_describe(error, code, __VA_ARGS__), code)

static inline td_status td_fail_memory(td_error *error)
{
    return TD_FAIL(error, TD_ERROR_MEMORY, TD_NOWHERE, "out of memory");
}

static inline td_status td_fail_as(td_error *error, const td_error *cause)
{
    if (error)
        *error = *cause;
    return cause->code;
}

/* The ending of a plural noun. */
static inline const char *td_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
