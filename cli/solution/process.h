/* A child process and its pipes. Programs get their arguments directly, never through a shell. */
#ifndef CLI_SOLUTION_PROCESS_H
#define CLI_SOLUTION_PROCESS_H

#include "io/text.h"

#include <sys/types.h>

/* A driver talks on these, so that the solution's own reading and printing cannot disturb it. */
enum { CASES_DESCRIPTOR = 3, ANSWERS_DESCRIPTOR = 4 };

enum { STREAM_OUT, STREAM_ERR, STREAM_ANSWERS, STREAMS };

typedef struct process {
    pid_t pid; /* 0 when none is running */
    bool ended, is_driver;
    int status;    /* as waitpid gives it, once ended */
    int feed;      /* to stdin, or to a driver's CASES_DESCRIPTOR */
    double waited; /* for a processor, when last seen */
    int from[STREAMS];
    text said[STREAMS]; /* of stdout and stderr, only the latest part */
} process;

/* Returns 0, or the errno that says why the program could not be run. */
int start_process(process *child, char *const *argv, bool is_driver);

/* Gives the command that runs a program in a sandbox, as a grandchild. It is called in the new process. */
typedef char **confiner(char *const *argv, bool is_driver);

/* What other people's code may write, and start beside the threads of its runtime. */
enum { MOST_MIB = 256, MOST_TASKS = 512 + 32 };
#define OF_ROOM "room: a solution may write 256 MiB"
#define OF_TASKS "processes: a solution may start 512 processes or threads"
#define MOST_BYTES ((uint64_t)MOST_MIB << 20)

/* A watched child is killed once it is past those. With OWN_DISK, a driver also writes only to a disk of that size. */
typedef enum bounds { UNBOUNDED, WATCHED, OWN_DISK } bounds;

/* For all children from now on. `wrap` may be NULL. If a bounded one finds this machine's disk full, it exits. */
void confine_children(confiner *wrap, bounds kind);
bool are_children_confined(void);

/* From now on, whoever waits for a child kills it as soon as this returns true. NULL ends that. */
void end_children_when(bool over(void));

/* Waits, until the deadline at most, for the child to take some of `bytes`, say something or end.
 * Returns how many bytes it took. */
size_t exchange(process *child, const char *bytes, size_t size, double deadline);

/* Adds to `said` what is in the pipes already. */
void collect_waiting(process *child);

/* Feeds it all of `bytes`, and waits for its end. Returns false if the deadline came first. */
bool run_to_end(process *child, const char *bytes, size_t size, double deadline);

/* Sends the program SIGTERM. */
void ask_to_end(const process *child);

/* Kills it if need be. What it said stays until the next start, or free_process. */
void stop_process(process *child);
void free_process(process *child);

/* Seconds, on a clock that stands still while this process is stopped, or its child waits for a processor. */
double now(void);

#endif
