/* Finding the first failure, telling its kind, and making it as small as can be. */
#ifndef SEARCH_FINDING_H
#define SEARCH_FINDING_H

#include "search/runner.h"

typedef struct finding {
    size_t tried;
    uint32_t exhaustive; /* as in the plan */
    outcome outcome;     /* of `failing` */
    trial failing;
    plan shrunk;  /* holds `failing`, if shrinking found it; otherwise the plan must outlive the finding */
    trial *after; /* for stale state: the earlier cases that bring it about */
    size_t after_count;
    bool unrepeatable; /* it failed once, and not when run again */
} finding;

/* Hears what the solution printed on a case that it passed. */
typedef void listener(const trial *passed, const outcome *result);

/* `found` starts zeroed. `listen` may be NULL, which is faster. */
void find_failure(const runner *solution, const plan *cases, listener *listen, finding *found);

/* "pass", "wrong-answer", "crash", "timeout", "stale-state" or "error". */
const char *status_of(const finding *found);

/* A plan of the failing case, after those that bring it about. */
void plan_again(plan *cases, const finding *found);

void free_finding(finding *found);

#endif
