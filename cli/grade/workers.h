/* Jobs side by side, one a core. Each has a process of its own, since a process has one workspace. */
#ifndef CLI_GRADE_WORKERS_H
#define CLI_GRADE_WORKERS_H

#include "io/text.h"

/* In a fresh process: adds a few KiB at most to `result`. */
typedef void job_doer(size_t job, text *result);

/* In this process and in the jobs' order. `result` is NULL if the worker died; `said` is its stderr. */
typedef void job_taker(size_t job, const char *result, const char *said);

/* If the user stops it, it takes the jobs that are finished, says how many are not, and dies of the same signal. A
 * worker that exits with EXIT_TROUBLE stops it in the same way, and it returns that. */
int run_jobs(size_t count, job_doer *work, job_taker *take);

#endif
