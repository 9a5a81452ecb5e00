/* What was left out of a file: saying so, and telling whether the solution misses it. */
#ifndef CLI_SOLUTION_EXTRACT_LOSSES_H
#define CLI_SOLUTION_EXTRACT_LOSSES_H

#include "solution/extract/extract.h"

enum { LINE_KEPT = 1, LINE_LEFT_OUT = 2 };

/* Adds these flags to lines[1] and on. A line without code gets none. */
void flag_lines(const extract *it, unsigned char *lines);

/* Appends a note on each part that went, and on each version that is not tested. */
void note_losses(const extract *it, const char *file, text *notes);

/* The part that went and would have supplied the name that a script's error misses; or NULL. */
const part *lost_supplier(const extract *it, span error, span *name);

/* A script's part that lost a decorator, which may have changed its answers; or NULL. */
const part *lost_decorator(const extract *it);

/* The name of a node type that the solution has in the place of the judge's TreeNode; or none. */
span other_node(const extract *it);

/* Did a script fail for want of what that type has, and the judge's has not? */
bool relies_on_node(const extract *it, span node, span error);

#endif
