/* What Linux tells of running processes. Elsewhere they seem to have no children, and to use nothing. */
#ifndef CLI_SOLUTION_USAGE_H
#define CLI_SOLUTION_USAGE_H

#include <stdint.h>
#include <sys/types.h>

typedef struct pid_list {
    pid_t pids[1024]; /* ends with 0 */
} pid_list;

/* Those that one thread of a process has started or adopted. A process's first thread has its number. */
pid_list children_of(pid_t parent, pid_t thread);

typedef struct usage {
    uint64_t bytes; /* of memory that they hold */
    double waited;  /* seconds for which their threads were ready, but had no processor */
    size_t tasks;   /* processes and threads */
} usage;

/* Of all the descendants of a process. */
usage usage_below(pid_t ancestor);

#endif
