/* The user's own cases, and the time for each. */
#ifndef CLI_SOLUTION_CASES_H
#define CLI_SOLUTION_CASES_H

#include "io/files.h"
#include "search/plan.h"

/* Reads --cases: a file, a folder or a case itself. The trials point to the names that it adds to `files`. Returns 0
 * or an exit code. */
int read_plan(plan *cases, string_list *files, const arguments *args);

/* The seconds of --timeout, or the default. */
double parse_timeout(const arguments *args);

#endif
