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

/* All of these accept a NULL `error`. This one leaves the message empty, and returns `error`. */
td_error *td_begin_error(td_error *error, td_status code, td_place place);

/* What only a program or a command line can get wrong is described as by printf, and stays English. */
#define td_describe(error, code, place, ...) td_describe_more(td_begin_error(error, code, place), __VA_ARGS__)
void td_describe_more(td_error *error, const char *format, ...) TD_PRINTF(2);

/* Describes a failure and yields its code. A macro, so that static analysis sees which code. */
#define TD_FAIL(error, code, ...) (td_describe(error, code, __VA_ARGS__), code)

/* What is wrong with a text is told in whole sentences, which td_error_write translates. A sentence is a literal. Its
 * values are strings, one for each place, in the order of the English:
 *     TD_TELL(error, TD_ERROR_X, place, "x is {x}, but ...", TD_DIGITS(x));
 * TD_TELL_MORE adds a sentence, and TD_REFUSE yields the code as TD_FAIL does. */
#define TD_TELL(error, code, place, ...) TD_TELL_MORE(td_begin_error(error, code, place), __VA_ARGS__)
#define TD_TELL_MORE(error, ...) td_tell_more(error, (const char *const[]){__VA_ARGS__, NULL})
#define TD_REFUSE(error, code, ...) (TD_TELL(error, code, __VA_ARGS__), code)
#define TD_DIGITS(number) td_digits((char[TD_DIGITS_ROOM]){0}, (int64_t)(number))
#define TD_CHARACTER(ascii) ((const char[]){(char)(ascii), 0})

/* Marks a sentence for the catalogues, where it is chosen first and said later. */
#define TD_MARK(english) (english)

enum { TD_DIGITS_ROOM = 21, TD_MOST_PLACES = 4 };
enum { TD_MOST_SENTENCES = sizeof((td_error *)0)->sentences / sizeof(char *) };

void td_tell_more(td_error *error, const char *const *sentence);
const char *td_digits(char room[TD_DIGITS_ROOM], int64_t number);

static inline td_status td_fail_memory(td_error *error)
{
    return TD_REFUSE(error, TD_ERROR_MEMORY, TD_NOWHERE, "out of memory");
}

static inline td_status td_fail_as(td_error *error, const td_error *cause)
{
    if (error)
        *error = *cause;
    return cause->code;
}

#endif
