/* What is said of a finding: as JSON, and as sentences that a front end sets around its own pictures. */
#ifndef SEARCH_REPORT_H
#define SEARCH_REPORT_H

#include "search/growth.h"
#include "search/where.h"
#include "search/why.h"

/* Appends `"kind":...,"root":...` up to `after` and `why`: the members of a failure, without its braces. */
void add_failure_json(text *to, const finding *found, const why *reason);

/* In the order of reading. A part is empty, or has a line for each sentence. */
typedef enum report_part {
    SAY_HEADLINE, /* a pass; or the kind of failure, which its case follows */
    SAY_EXPECTED,
    SAY_GOT,
    SAY_HISTORY, /* for stale state; the earlier cases follow */
    SAY_SEEN,    /* what the survey saw; the cases that prove it follow, */
    SAY_FIRST,   /* each with */
    SAY_SECOND,  /* its caption */
    SAY_CAUSE,   /* of stale state, or of a failure that does not come again */
    SAY_PLACE,   /* what was proved, which its lines follow; or else a question */
    REPORT_PARTS
} report_part;

typedef struct report {
    const char *language; /* a tag, as for td_sentence_write */
    uint32_t columns;     /* where sentences wrap, or 0 for nowhere */
    double timeout;       /* of one case, in seconds */
    text parts[REPORT_PARTS];
} report;

/* Set the first three members, and zero the rest. */
void word_report(report *said, const finding *found, const why *reason, const where *place);
void free_report(report *said);

/* Appends the figures and the class, for a fixed-width font. */
void word_growth(const report *said, text *to, const growth *measured);

/* SAY(said, &to, "It took {count} steps.", "count", "3") appends a sentence as a line. xgettext looks for this name. */
#define SAY(said, to, ...) say_line(said, to, (const char *const[]){__VA_ARGS__, NULL})
void say_line(const report *said, text *to, const char *const *english_and_places);

#endif
