/* What was handed in: every file of the folders to grade. */
#ifndef CLI_GRADE_SUBMISSIONS_H
#define CLI_GRADE_SUBMISSIONS_H

#include "args/command.h"
#include "io/files.h"

typedef struct submission {
    char *path;
    const char *name;    /* in its row: the path, without the folder if that is the only operand */
    const char *trouble; /* NULL, or why it is not even tried */
    bool names_entry;    /* it seems to be a solution */
    bool is_helper;      /* it is code, but no solution */
    size_t class_size;   /* a folder whose path is shorter than this is not one student's own */
} submission;

typedef struct submissions {
    submission *all; /* in order of name */
    size_t count;
} submissions;

/* Returns 0, or an exit code after complaining of an operand. */
int find_submissions(submissions *found, const arguments *args);
void free_submissions(submissions *found);

/* The files or the folder that a solution may see. */
string_list own_files(const submissions *found, const submission *one);

#endif
