/* What `test` says at the end. */
#ifndef CLI_SOLUTION_REPORT_H
#define CLI_SOLUTION_REPORT_H

#include "args/command.h"
#include "search/report.h"
#include "solution/solution.h"

/* All that there is to say of one solution. */
typedef struct verdict {
    finding found;
    why reason;
    where place;
    growth speed;
    const char *name; /* of the solution's file; NULL for a command */
    double timeout;
    bool is_traceable;           /* `trace --solution` can run that file */
    const char *language;        /* NULL, or the --language that it needs for that */
    const size_t (*left_out)[2]; /* the first and last line of each part of the file that was not tested */
    size_t left_out_count;
    size_t versions;     /* how many were tested */
    const char *version; /* NULL, or of several, the one that failed */
    size_t version_line;
    bool may_mean_python_2;
} verdict;

typedef struct report_style {
    const char *language;
    td_style look;
    bool verbose, json, show_fix;
} report_style;

/* As the options and the locale have it. An unknown --lang is a usage error. */
report_style style_asked(const arguments *args);

/* Fills in what the verdict says of the file, which must outlive it. */
void describe_file(verdict *result, const solution *file);

/* Appends it in words, but for its place; or all of it as a line of JSON. */
void report_verdict(text *to, const verdict *result, const report_style *style);

/* Appends the words that end a failure's report: the place that was proved, or else a question. */
void report_place(text *to, const verdict *result, const report_style *style);

/* For --verbose: what the solution printed on a case that it passed. */
void report_output(text *to, const trial *passed, const outcome *result, const report_style *style);

void free_verdict(verdict *result);

#endif
