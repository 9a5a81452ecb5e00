/* A solution's answers to every shape with every x up to 7 nodes, with ordered and with shuffled labels. */
#ifndef SEARCH_SURVEY_H
#define SEARCH_SURVEY_H

#include "search/runner.h"

/* What two cases may have in common. */
typedef enum likeness {
    SAME_SCALE, /* both have one node, or both have more */
    SAME_TREE,
    SAME_PLACE, /* all but the labels */
    SAME_REGIONS,
    SAME_SIDES, /* the regions, though left and right may be traded */
    LIKENESSES
} likeness;

typedef struct sighting {
    const trial *asked;
    char got;
    bool wrong;
    uint32_t n, half;                   /* n / 2, rounded down */
    uint32_t left, right, parent;       /* the regions */
    uint32_t child, largest;            /* the larger of the first two, and the largest of all */
    uint32_t left_levels, right_levels; /* the heights of x's subtrees */
    size_t group[LIKENESSES];           /* equal for the cases that are alike in that way */
    char group_got[LIKENESSES];         /* the answer to the first of them */
} sighting;

typedef struct survey {
    plan cases;
    sighting *seen; /* one for each case, smallest first */
    double deadline;
} survey;

/* Returns false at a crash or a timeout. Free the survey either way. */
bool take_survey(const runner *solution, uint64_t seed, survey *all);

/* Whether the answer to a case is the same after a fresh start. With `and_others`, so must be those to many more
 * after it, in the opposite order, which shows stale state. */
bool confirm(const runner *solution, const survey *all, const sighting *first, bool and_others);

void free_survey(survey *all);

#endif
