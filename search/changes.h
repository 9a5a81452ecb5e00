/* Changes to try on a solution's code. Each makes one copy. */
#ifndef SEARCH_CHANGES_H
#define SEARCH_CHANGES_H

#include "search/outline.h"

enum { MOST_SPLICES = 4 };

typedef struct splice {
    const char *at, *end; /* in the code */
    const char *text;     /* to stand there instead */
} splice;

typedef struct change {
    const char *proof;            /* as `where` has it */
    int cost;                     /* the more natural, the lower */
    const token *first;           /* what it is about, */
    ptrdiff_t reach;              /* and how far on the second value is, if it has one */
    size_t kind;                  /* not 0, and equal, for the same edit in other places */
    splice splices[MOST_SPLICES]; /* in their order */
    size_t count;
} change;

/* Zero it to start. */
typedef struct changes {
    change *all;
    size_t count;
    char **texts;
    size_t text_count;
} changes;

/* Gives the list a string to free, and returns it. */
const char *keep_text(changes *list, char *made);

/* Adds what differs. Returns false if nothing does, if there is no room, or if it overlaps another. */
bool add_splice(change *to, splice added);

void add_change(changes *list, change added);
void free_changes(changes *list);

/* Small edits, of two lines at most. */
void list_edits(const outline *code, changes *list);

/* A right function in place of a helper, or a region's true size in place of a value. */
void list_truths(const outline *code, changes *list);

#endif
