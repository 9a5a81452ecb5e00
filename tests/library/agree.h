/* Checking that every way of reading an input gives the same results. The fuzzer uses this too. */
#ifndef TESTS_AGREE_H
#define TESTS_AGREE_H

#include <treeduel/treeduel.h>

/* Text that arrives in pieces: `first` bytes, and then `chunk` at a time. */
typedef struct feed {
    const char *text;
    size_t size, first, chunk, at;
} feed;

td_source feed_source(feed *from, bool is_file);

/* Compares each kernel, as a file and as a pipe, streaming, in pieces and with a tree, against the bare
 * grammar building trees from the whole text. Prints the first difference. */
bool readers_agree(feed input, td_read_options options);

/* POSIX threads, which count how many were started. */
td_threads real_threads(unsigned count, unsigned *started);

/* Compares solving a file with those threads and without. */
bool threads_agree(feed input, td_read_options options, td_threads threads);

/* Where it does not, readers_agree leaves that kernel out. */
bool kernel_runs_here(td_kernel kernel);

#endif
