/* Finding the first failure, telling its kind, and making it as small as can be. */
#ifndef CLI_TEST_FINDING_H
#define CLI_TEST_FINDING_H

#include "test/subject.h"

typedef struct finding {
    size_t tried;
    outcome outcome; /* of `failing` */
    trial failing;
    plan shrunk;  /* holds `failing`, if shrinking found it */
    trial *after; /* for stale state: the earlier cases that bring it about */
    size_t after_count;
    bool unrepeatable; /* it failed once, and not when run again */
} finding;

/* Hears what the subject printed on a case that it passed. */
typedef void listener(const trial *passed, const outcome *result);

/* `listen` may be NULL, which is faster. */
void find_failure(subject *tested, const plan *cases, listener *listen, finding *found);

/* A plan of the failing case, after those that bring it about. */
void plan_again(plan *cases, const finding *found);

void free_finding(finding *found);

#endif
