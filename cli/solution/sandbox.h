/* Other people's code runs under bubblewrap. It sees the system's programs, the compilers and its own files, all
 * read-only. A build can write only in the workspace, and a driver only in a TMPDIR that ends with it. It has no
 * network, no process outlives it, and its environment has only what compilers need and the TREEDUEL_ variables. */
#ifndef CLI_SOLUTION_SANDBOX_H
#define CLI_SOLUTION_SANDBOX_H

#include "io/files.h"

/* Keeps a folder, or the folder of a file, out of sight even if it lies among the compilers. */
void hide_from_sandbox(const char *path);

/* Tries it, quietly, in the open workspace. Afterwards this process is outside, as after leave_sandbox. */
bool sandbox_starts(void);

/* The same in a workspace of its own, but it returns 0, or an exit code after complaining with the remedy. If it is
 * not wanted, children that would run in it are from now on only watched for its bounds. */
int check_sandbox(bool is_wanted);

/* From now on, every child of this process runs in the sandbox, and can read the `own` files or folders, whose list
 * ends with NULL and must last. One of the two above must have succeeded, and the workspace must be open. */
void enter_sandbox(char *const *own, bool may_be_go);
void leave_sandbox(void);

#endif
