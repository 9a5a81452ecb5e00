/* Turning a solution file into a running driver. */
#ifndef CLI_RUNNER_LANGUAGE_H
#define CLI_RUNNER_LANGUAGE_H

#include "runner/subject.h"
#include "runner/workspace.h"

/* Compiles the solution in the open workspace and starts it. Returns 0 or an exit code. */
int prepare_solution(subject *tested, const char *path);

#endif
