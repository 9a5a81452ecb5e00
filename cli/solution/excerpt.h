/* What a solution printed, made fit to show: indented, harmless, and short unless it is wanted whole. */
#ifndef CLI_SOLUTION_EXCERPT_H
#define CLI_SOLUTION_EXCERPT_H

#include "search/report.h"

void add_lines(text *to, const text *lines);

/* Its output and its messages, each under a heading if there is any. `file` is the solution's, or NULL. */
void add_excerpts(text *to, const report *said, const outcome *result, const char *file, bool whole);

#endif
