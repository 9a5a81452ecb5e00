/* Waiting for a file to be saved. */
#ifndef CLI_SOLUTION_WATCH_H
#define CLI_SOLUTION_WATCH_H

#include <stdbool.h>
#include <sys/stat.h>

typedef struct stat file_state;

/* All zero for a file that is not there. */
file_state state_of(const char *path);

bool has_changed(const char *path, const file_state *before);

/* Returns once the file differs from `before` and has come to rest. */
void wait_for_save(const char *path, file_state before);

#endif
