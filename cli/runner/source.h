/* Reading a solution's source, and fitting it to its driver without moving any line. */
#ifndef CLI_RUNNER_SOURCE_H
#define CLI_RUNNER_SOURCE_H

#include "text.h"

/* Drops a byte-order mark, and turns a web page's no-break spaces into spaces. Returns 0 or an exit code. */
int read_source(const char *path, text *source);

/* For C and C++: is TreeNode defined, outside comments? */
bool defines_tree_node(const text *source);

/* For Java: blanks `package ...;` and the `public` of top-level types, which tie a file to its name. */
void untie_from_file_name(text *source);

#endif
