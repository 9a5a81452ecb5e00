/* A submission's row of the table, as CSV or JSON. */
#ifndef CLI_GRADE_ROW_H
#define CLI_GRADE_ROW_H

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
} row;

/* The kind of refusal, and the status, of a submission whose solutions differ in score. */
#define SEVERAL "several"

void add_csv_header(text *to);
void add_row(text *to, const row *graded, bool json);

#endif
