/* Stretches of text, and searching them with POSIX extended regular expressions. */
#ifndef CLI_IO_PATTERN_H
#define CLI_IO_PATTERN_H

#include "io/text.h"

typedef struct span {
    const char *start, *end;
} span;

/* False for a `start` of NULL. */
bool starts_with(const char *at, const char *start);

span span_of(const char *string);
span span_of_text(const text *what);

/* Lines without their ends. Past the last, a line starts at the end of `all`. */
span first_line_of(span all);
span line_after(span line, span all);

static inline size_t span_size(span what)
{
    return (size_t)(what.end - what.start);
}

/* The first match, and the last of its groups that took part. A `start` of NULL means that there is none.
 * Patterns must be constants: each is compiled once and known by its address. */
span find_match(const char *pattern, span within);
span find_group(const char *pattern, span within);

static inline bool matches(const char *pattern, span within)
{
    return find_match(pattern, within).start != NULL;
}

/* For a pattern's brackets. Any byte beyond ASCII counts as a letter. */
#define LETTERS "[:alpha:]_$\x80-\xff"
#define WORD "[0-9" LETTERS "]+"

bool is_word_byte(char c);

/* For a word that lies in `within`: do the line before it and the line after it match these patterns? */
bool stands_here(span within, span word, const char *before, const char *after);

/* Does it stand so anywhere, as a whole word? An empty word never does. */
bool stands(span within, span word, const char *before, const char *after);

static inline bool has_word(span within, span word)
{
    return stands(within, word, "", "");
}

#endif
