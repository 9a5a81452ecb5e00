/* A solution's file as text. */
#ifndef CLI_SOLUTION_SOURCE_H
#define CLI_SOLUTION_SOURCE_H

#include "io/pattern.h"

/* Reads a file, or stdin for "-". Of a notebook it takes the code cells. It drops a byte-order mark, makes every line
 * end in LF, turns a web page's no-break spaces into spaces, and puts a question mark for each byte that is not UTF-8
 * or marked UTF-16. Returns NULL, or what went wrong. */
const char *read_source(const char *path, text *source);

#endif
