/* Running changed copies of a solution, to find its faulty line. */
#ifndef CLI_SOLUTION_COPIES_H
#define CLI_SOLUTION_COPIES_H

#include "solution/mending.h"

/* For a file whose running version has failed on `cases`, in the open workspace. Unless children are confined already,
 * it uses the sandbox if that starts. `is_unwanted` may be NULL; once it returns true, the search ends at once. */
void try_copies(const solution *file, subject *tested, const plan *cases, const finding *found, bool is_unwanted(void),
                where *place);

#endif
