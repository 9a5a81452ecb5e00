/* Which parts of a file the solution needs: the code that it runs, and the code on which its values depend. This goes
 * by names alone. In doubt a part is needed, so that the worst outcome is a refusal. */
#ifndef CLI_SOLUTION_EXTRACT_NEEDS_H
#define CLI_SOLUTION_EXTRACT_NEEDS_H

#include "solution/extract/extract.h"

/* Does it declare or change what this name means at the top level? */
bool binds_name(const part *which, span name);

/* Does this code take the name from outside itself? */
bool takes_name(span code, span name);

/* Fills in each part's `needed`. */
void mark_needed(extract *it);

#endif
