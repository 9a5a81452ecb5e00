/* A line of progress on stderr, if that is a terminal, for work that lasts over a second. A timer draws
 * it, so that it appears even while the library is busy in one long call. */
#ifndef CLI_IO_PROGRESS_H
#define CLI_IO_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* `doing` is a constant such as "reading". Saying something else later keeps the clock running. */
void progress_start(const char *doing);
void progress_set(uint64_t done, uint64_t total);
void progress_stop(void);

/* Around other writing. `erase` if that goes to the terminal too. */
void progress_pause(bool erase);
void progress_resume(void);

#endif
