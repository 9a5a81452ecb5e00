/* Reading and writing that wait out interruptions. A failure leaves its cause in errno. */
#ifndef CLI_IO_DESCRIPTOR_H
#define CLI_IO_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

bool write_all(int descriptor, const char *bytes, size_t size);

/* Like read, but it waits out interruptions and descriptors that do not block. */
ptrdiff_t read_some(int descriptor, void *buffer, size_t size);

#endif
