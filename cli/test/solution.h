/* Turning a solution file into a running driver. */
#ifndef CLI_TEST_SOLUTION_H
#define CLI_TEST_SOLUTION_H

#include "test/extract/extract.h"
#include "test/subject.h"

typedef struct solution {
    const char *name;
    text source;
    extract taken;
} solution;

/* These return 0, or an exit code after complaining. `named` is NULL or what --language gave. */

/* Can it be read, and its language told? */
int check_solution(const char *path, const char *named);

/* Compiles it in the open workspace and starts it: as it stands, or else with less and less of its project. */
int prepare_solution(solution *file, subject *tested, const char *path, const char *named);

/* Complains if a failure is not the solution's own fault. */
int excuse_solution(const solution *file, const outcome *result);

void free_solution(solution *file);

#endif
