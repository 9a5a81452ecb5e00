/* Folders that the build turns into C. Each array is sorted by name, and ends with a NULL name. */
#ifndef CLI_IO_EMBEDDED_H
#define CLI_IO_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name;           /* its path below the folder */
    const unsigned char *bytes; /* followed by a zero byte, which `size` leaves out */
    size_t size;
} embedded_file;

extern const embedded_file language_files[]; /* solution/languages/ */
extern const embedded_file package_files[];  /* package/parts/ */

#endif
