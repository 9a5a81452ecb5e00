/* Other people's code runs under bubblewrap. It sees the system's programs, the compilers and its own files, all
 * read-only, and can write only in the workspace. It has no network, and no process outlives it. */
#ifndef CLI_GRADE_SANDBOX_H
#define CLI_GRADE_SANDBOX_H

#include "io/files.h"

/* Keeps a folder, or the folder of a file, out of sight even if it lies among the compilers. */
void hide_from_sandbox(const char *path);

/* Returns 0, or an exit code after complaining that no sandbox can be had. */
int check_sandbox(void);

/* From now on, every child of this process runs in the sandbox, and sees its `own` files or folder. The environment
 * keeps only what compilers need. The workspace must be open. */
void enter_sandbox(string_list own, bool may_be_go);

#endif
