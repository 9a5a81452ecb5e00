/* Finding the first failure, telling its kind, and making it as small as can be. */
#ifndef CLI_RUNNER_FINDING_H
#define CLI_RUNNER_FINDING_H

#include "runner/subject.h"

typedef struct finding {
    size_t tried;
    outcome outcome; /* of `failing` */
    trial failing;
    plan shrunk;  /* holds `failing`, if shrinking found it */
    trial *after; /* for stale state: the earlier cases that bring it about */
    size_t after_count;
    bool unrepeatable; /* it failed once, and not when run again */
} finding;

void find_failure(subject *tested, const plan *cases, finding *found);
void free_finding(finding *found);

#endif
