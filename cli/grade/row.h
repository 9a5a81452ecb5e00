/* A solution's row of the table, as CSV or JSON. */
#ifndef CLI_GRADE_ROW_H
#define CLI_GRADE_ROW_H

#include "search/score.h"
#include "test/report.h"

typedef struct row {
    const char *file, *language;
    const verdict *judged; /* NULL for an error */
    score counted;
    text remark; /* raw */
} row;

void add_csv_header(text *to);
void add_row(text *to, const row *graded, bool json);

/* Adds to the remark the line of a compiler's or a runtime's messages that tells most. */
void remark_on_messages(row *graded, const text *messages);

#endif
