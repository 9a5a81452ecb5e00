/* Who handed in what. A class is a folder or a zip, and a submission is one student's entries in it. */
#ifndef CLI_GRADE_SUBMISSIONS_H
#define CLI_GRADE_SUBMISSIONS_H

#include "io/files.h"

/* The name of something hidden, or that a system leaves about. A student with one name may be ". Name". */
#define LITTER_PATTERN "^(\\.[^ ]|\\.?$|(__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini)(/|$))"

typedef struct submission {
    char *name;            /* in the table: its first entry, without the class if that is the only operand */
    char *stem;            /* the same, with NAME_ID for entries that a platform named */
    char *student, *id;    /* the id may be "" */
    const char *archive;   /* NULL, or the class's zip */
    string_list entries;   /* their paths, in that zip if there is one */
    string_list originals; /* what the student called each: "" for Moodle's folder */
    bool is_operand;
} submission;

typedef struct submissions {
    submission *all; /* in order of name */
    size_t count;
} submissions;

/* Exits after complaining of a class that is unreadable or empty. */
submissions find_submissions(char **operands);

const char *last_name(const char *path);

/* The names in a folder, in natural order. Returns false with errno. */
bool list_folder(const char *path, string_list *names);

#endif
