/* A submission, laid out in the store as its student had it, and the files in it that are its solution. */
#ifndef CLI_GRADE_CONTENTS_H
#define CLI_GRADE_CONTENTS_H

#include "grade/submissions.h"
#include "solution/solution.h"

/* Its place in the store. */
#define OWN_FOLDER "own/"

/* How sure it is that a file is the solution. Only the files of the highest rank are tested. */
typedef enum rank { NO_CODE, OTHER_SOURCE, QUOTED, NAMED, UNFINISHED, DEFINED } rank;

typedef struct contents {
    const char *named;        /* NULL, or what --language gave */
    string_list visible;      /* the store, and the entries that its links lead to */
    string_list paths, names; /* of those files: in the store, and in the table */
    string_list opened;       /* the folders that its zips became */
    rank best;
    uint64_t bytes;
    size_t archives;
    refusal refusal; /* why there is nothing to test */
} contents;

/* Fills in all but the first member. The workspace must be open. Exits if it cannot write. */
void gather_contents(contents *all, const submission *one);

/* As open_solution, where --language is only for plain text and the dialect of Python. */
bool open_handed_in(solution *file, const char *path, const char *named);

#endif
