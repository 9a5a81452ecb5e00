/* New files below one folder: all of them, or none. Unless the batch is kept, the files and folders that it made are
 * removed again, also when the program exits or is interrupted. There is one batch at a time. */
#ifndef CLI_PACKAGE_BATCH_H
#define CLI_PACKAGE_BATCH_H

#include <stdbool.h>
#include <stddef.h>

void batch_start(const char *folder);

/* Makes a file that must not exist, and its folders. On failure it complains and returns false. */
bool batch_add(const char *name, const char *bytes, size_t size);

void batch_end(bool keep);

#endif
