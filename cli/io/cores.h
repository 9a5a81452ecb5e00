/* POSIX threads, to lend to a reader. */
#ifndef CLI_IO_CORES_H
#define CLI_IO_CORES_H

#include <treeduel/treeduel.h>

/* With a count of 0, one for each core that this process may run on. */
td_threads posix_threads(unsigned count);

#endif
