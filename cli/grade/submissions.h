/* Who handed in what. A class is a folder or a zip, and a submission is one student's entries in it. */
#ifndef CLI_GRADE_SUBMISSIONS_H
#define CLI_GRADE_SUBMISSIONS_H

#include "args/command.h"
#include "io/files.h"

typedef struct submission {
    char *name;          /* in the table: its first entry, without the class if that is the only operand */
    char *stem;          /* the same, with NAME_ID for an entry that a platform named */
    char *student, *id;  /* the id may be "" */
    const char *archive; /* NULL, or the class's zip */
    string_list entries; /* their paths, in that zip if there is one */
    bool is_operand;
} submission;

typedef struct submissions {
    submission *all; /* in order of name */
    size_t count;
} submissions;

/* Returns 0, or an exit code after complaining of an operand. */
int find_submissions(submissions *found, const arguments *args);
void free_submissions(submissions *found);

const char *last_name(const char *path);

/* What the student called an entry, which is "" for Moodle's folder. Release it with free. */
char *original_name(const char *entry);

/* The names in a folder, in natural order. Returns false with errno. */
bool list_folder(const char *path, string_list *names);

/* Is it the name of something hidden, or that a system leaves about? */
bool is_litter(const char *name);

#endif
