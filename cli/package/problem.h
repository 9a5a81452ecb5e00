/* All of a Kattis package but its data: the files of parts/, with their blanks filled in. */
#ifndef CLI_PACKAGE_PROBLEM_H
#define CLI_PACKAGE_PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

/* Above this the submissions would pass a judge's usual limit on memory. */
enum { MOST_PACKAGE_NODES = 10000000 };

/* Adds the files to the batch. Returns false on failure. */
bool add_problem(uint64_t seed, uint32_t max_n);

/* The format wants lower-case letters and digits alone in the name of the folder, which must exist. */
bool is_short_name(const char *folder);

#endif
