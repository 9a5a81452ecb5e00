/* The place of a solution's fault, proved by a changed copy that passes all the cases. */
#ifndef SEARCH_WHERE_H
#define SEARCH_WHERE_H

#include "search/finding.h"
#include "search/tokens.h"

typedef struct where {
    const char *proof; /* "edit", "size", "find", "left", "right", "parent" or "sides"; NULL if nothing passed */
    size_t lines[2];   /* the second may be 0 */
    text old[2];       /* those lines of the source */
    text mended[2];    /* of an edit: what takes the place of each */
    text name;         /* of the function that a right one replaced */
} where;

static inline bool is_edit(const where *place)
{
    return place->proof && *place->proof == 'e';
}

/* Tries copies of the code in turn, quickly, until one passes these cases, for each of which `expected` has t or f. A
 * form feed ends each copy. Each calls treeduel_step() in every loop and function, which is to end it after some
 * thousand calls on a small case. Returns how many failed before one passed or did not end in time; SIZE_MAX if none
 * could be run. */
typedef size_t screener(void *context, const text *copies, const plan *cases, const char *expected, double deadline,
                        bool *passed);

/* What a front end lends this search. */
typedef struct workshop {
    dialect written_in;
    const char *source; /* the user's text */
    const char *code;   /* what is built: the source, with spaces for what is left out */
    const char *entry;  /* the name of the function that is called */
    screener *screen;
    /* Tests a changed source as it would a file. Returns how many of the cases it passed before the first fault. */
    size_t (*confirm)(void *context, const char *source, const plan *cases);
    const runner *solution; /* for its clock and progress */
    double deadline;
    void *context;
} workshop;

/* `found` is a failure on `cases` that comes again, and `place` starts zeroed. */
void find_where(const workshop *lent, const plan *cases, const finding *found, where *place);

void free_where(where *place);

#endif
