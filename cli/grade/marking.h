/* From a submission to its mark, which row.c puts into words. */
#ifndef CLI_GRADE_MARKING_H
#define CLI_GRADE_MARKING_H

#include "grade/submissions.h"
#include "search/score.h"
#include "solution/report.h"
#include "solution/solution.h"

typedef struct row {
    const submission *of;
    const char *name;
    solution file; /* with a refusal, the row has no score */
    verdict judged;
    score counted;
    text doubt; /* why a score needs a look */
} row;

/* The kind of refusal, and the status, of a submission whose solutions differ in score. */
#define SEVERAL "several"

typedef struct marking {
    const arguments *args;
    plan cases, suite; /* the suite is empty with --cases */
    report_style style;
} marking;

/* It needs a process of its own, whose end frees what it holds. That ends early, after a complaint, with EXIT_FAULT
 * where the submission is to blame, and with EXIT_TROUBLE where this machine is. */
row mark_submission(const marking *run, const submission *one);

/* Its row of the table, as CSV or JSON, and its report. */
void add_csv_header(text *to);
void add_row(text *to, const row *graded, bool json);
void add_report(text *to, const row *graded, const report_style *style);

#endif
