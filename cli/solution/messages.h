/* What compilers and runtimes say about the copy of a solution in the workspace. */
#ifndef CLI_SOLUTION_MESSAGES_H
#define CLI_SOLUTION_MESSAGES_H

#include "io/pattern.h"

/* The copy's name, but for its extension. */
#define COPY_NAME "submitted"

/* No more bytes of them are shown. */
enum { MOST_MESSAGE = 8000 };

/* Appends what was said, with `file` in the place of the copy and without what is about a driver. */
void add_messages(text *to, const text *said, const char *file);

/* The number of the copy's line that a line of messages blames, or 0. */
size_t blamed_line(span message);

/* Both write to stderr. */
td_sink message_sink(void);
void show_messages(const text *messages);

#endif
