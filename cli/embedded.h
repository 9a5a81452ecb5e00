/* The files of drivers/, which the build turns into C. */
#ifndef CLI_RUNNER_EMBEDDED_H
#define CLI_RUNNER_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} embedded_file;

extern const embedded_file driver_files[]; /* ends with a NULL name */

#endif
