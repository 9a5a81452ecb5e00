/* The pattern of a solution's wrong answers, from a survey of all the smallest cases. */
#ifndef SEARCH_WHY_H
#define SEARCH_WHY_H

#include "search/finding.h"

enum { MOST_SHOWN = 2, MOST_REMARKS = 2 };

/* The sentences are English, with their places unfilled: word_report makes them fit to read. */
typedef struct why {
    const char *pattern; /* its name, or NULL if there is none to tell */
    size_t wrong, of;
    plan shown;           /* the cases that prove it, each confirmed in a fresh process, */
    char got[MOST_SHOWN]; /* and the answers to them */
    const char *seen, *remarks[MOST_REMARKS], *question;
} why;

/* `reason` starts zeroed. It stays so unless the finding is a wrong answer that comes again, of a solution that is no
 * command, and the survey meets no crash, timeout or stale state. */
void find_why(const runner *solution, const finding *found, uint64_t seed, why *reason);

void free_why(why *reason);

#endif
