/* A solution's row of the table, as CSV or JSON. */
#ifndef CLI_GRADE_ROW_H
#define CLI_GRADE_ROW_H

#include "search/score.h"
#include "solution/report.h"
#include "solution/solution.h"

typedef struct row {
    const char *name;
    solution file; /* with a refusal, the row is an error */
    verdict judged;
    score counted;
} row;

void add_csv_header(text *to);
void add_row(text *to, const row *graded, bool json);

#endif
