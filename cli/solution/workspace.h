/* A temporary folder and one child process at a time. However the program ends, by exit or by a signal
 * that can be caught, the child and all that it started are killed and the folder is removed. */
#ifndef CLI_SOLUTION_WORKSPACE_H
#define CLI_SOLUTION_WORKSPACE_H

#include <stdint.h>
#include <sys/types.h>

/* Exits with a message on failure. */
void open_workspace(void);
void close_workspace(void);

const char *workspace_folder(void); /* NULL while it is closed */
uint64_t workspace_bytes(void);

/* Of the child and all that it started. Only Linux tells it. */
typedef struct usage {
    uint64_t bytes; /* of memory that they hold */
    double waited;  /* seconds for which their threads were ready, but had no processor */
    size_t tasks;   /* processes and threads */
} usage;
usage workspace_usage(void);

/* The numbers in one of Linux's files about a thread, such as the "children" that it has started or adopted. */
typedef struct numbers {
    long long all[1024]; /* the rest are 0 */
} numbers;
numbers read_proc(pid_t pid, pid_t thread, const char *name);

/* A second folder, which is made at the first call and outlasts the workspaces. It too is removed at the end. */
const char *store_folder(void);
void close_store(void);

/* Like fork. The child leads a session of its own, and has its temporary files in the folder. */
pid_t fork_in_workspace(void);

/* Kills the child and whatever it started. */
void kill_child(void);

/* Becomes readable when a signal has come: the child ended, or the user wants to stop. */
int signal_descriptor(void);

/* If the user wants to stop, cleans up and dies of the same signal. */
void attend_to_signals(void);

/* Sets what happens at each signal by which a user stops a program. */
void on_stop(void (*handler)(int));

/* A pipe whose ends are closed on exec and are above descriptor 9. Exits with a message on failure. */
void make_pipe(int ends[2]);

#endif
