/* New files below one folder: all of them, or none. If the program exits or is interrupted before batch_end, the files
 * and folders that were made are removed again. There is one batch at a time. */
#ifndef CLI_PACKAGE_BATCH_H
#define CLI_PACKAGE_BATCH_H

#include "io/text.h"

void batch_start(const char *folder);

/* Makes a file that must not exist, and its folders, or complains and exits. It frees `name` and `content`. */
void batch_add(char *name, text *content);

void batch_end(void);

#endif
