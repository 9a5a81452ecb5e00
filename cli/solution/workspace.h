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

/* A pipe whose ends are closed on exec and are above descriptor 9. Exits with a message on failure. */
void make_pipe(int ends[2]);

#endif
