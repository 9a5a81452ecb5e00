/* From a submission to its row and its report. */
#ifndef CLI_GRADE_MARKING_H
#define CLI_GRADE_MARKING_H

#include "grade/row.h"

typedef struct marking {
    const arguments *args;
    plan cases, suite; /* the suite is empty with --cases */
    report_style style;
} marking;

/* It needs a process of its own, whose end frees what it holds. That ends early, after a complaint, with EXIT_FAULT
 * where the submission is to blame, and with EXIT_TROUBLE where this machine is. */
row mark_submission(const marking *run, const submission *one, text *words);

void add_report(text *to, const row *graded, const report_style *style);

#endif
