/* Source text as lines of code. */
#ifndef CLI_SOLUTION_EXTRACT_CODE_H
#define CLI_SOLUTION_EXTRACT_CODE_H

#include "io/pattern.h"
#include "solution/language.h"

/* All that bare_code leaves of a notebook's `!` or `%` line. */
enum { NOTEBOOK_LINE = '\1' };

/* Turns all but line ends into spaces, so that no line or column moves. */
void blank(char *start, const char *end);

/* A copy with comments and the insides of strings blanked, to release with free. */
char *bare_code(const char *source, const grammar *rules);

/* Lines count from 1. A line past the last starts at the end. */
size_t line_number(const char *source, size_t offset);
size_t line_offset(const char *source, size_t line);

#endif
