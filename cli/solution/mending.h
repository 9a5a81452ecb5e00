/* Lends a solution that has failed to the search for its faulty line, in the command and in the page. */
#ifndef CLI_SOLUTION_MENDING_H
#define CLI_SOLUTION_MENDING_H

#include "search/where.h"
#include "solution/solution.h"

/* The search takes no longer. */
#define MENDING_SECONDS 19.0

/* It is also the context of its `screen`. */
typedef struct mending {
    const solution *file; /* at the version that failed */
    subject *tested;
    const runner *lent;
    const plan *cases;
    const finding *found;
    screener *screen;
    double deadline;
    char *entry; /* the name of the function; find_place sets it */
} mending;

/* Is it a failure that comes again, in one of the five languages that the search knows? */
bool can_mend(const solution *file, const finding *found);

void find_place(mending *job, where *place);

/* Appends a failure's member `where`, after a comma, if there is a proof. */
void add_where_json(text *to, const where *place);

#endif
