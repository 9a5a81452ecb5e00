/* A solution's text. */
#ifndef CLI_SOLUTION_SOURCE_H
#define CLI_SOLUTION_SOURCE_H

#include "io/pattern.h"
#include "io/text.h"
#include "solution/language.h"

/* Reads a file, or stdin for "-". It drops a byte-order mark, makes every line end in LF, turns a web page's no-break
 * spaces into spaces, and puts a question mark for each byte that is not UTF-8. Returns NULL, or what went wrong. */
const char *read_source(const char *path, text *source);

/* Turns all but line ends into spaces, so that no line or column moves. */
void blank(char *start, const char *end);

/* A copy with comments and the insides of strings blanked, to release with free. */
char *bare_code(const char *source, const grammar *rules);

/* Lines count from 1. A line past the last starts at the end. */
size_t line_number(const char *source, size_t offset);
size_t line_offset(const char *source, size_t line);

#endif
