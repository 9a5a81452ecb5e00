/* The languages of solutions. Each is one row here and one folder in languages/, which holds its driver and its
 * build.sh. languages/common.sh says what such a script is given and must do. */
#ifndef CLI_SOLUTION_LANGUAGE_H
#define CLI_SOLUTION_LANGUAGE_H

#include <stdbool.h>

typedef enum statement_end { BY_SEMICOLON, BY_NEWLINE, BY_INDENTATION, BY_END } statement_end;

/* Enough of a grammar to tell where a file's declarations start and end. */
typedef struct grammar {
    statement_end ends;
    const char *quotes; /* the marks around strings */
    const char *line_comments[2], *block_comment[2];
    bool has_notebooks;
} grammar;

static inline bool has_braces(statement_end ends)
{
    return ends == BY_SEMICOLON || ends == BY_NEWLINE;
}

typedef struct language {
    const char *name;
    const char *folder;     /* also its name for --language */
    const char *borrows;    /* NULL, or another folder that it needs */
    const char *extensions; /* parted by spaces */
    const char *aliases;    /* its other names for --language, parted by spaces */
    const char *entry;      /* the function that the judge calls */
    const char *holder;     /* the class of that function, or "" */
    const grammar *grammar;
    /* NULL, or a pattern for the words of a top-level declaration that only its project needs, such as `export`. */
    const char *project_marks;
    /* For a language that runs a file's top level and looks names up late: the pattern of its error for an
     * unknown name, which is the last group that matches. Otherwise NULL. */
    const char *unknown_name;
} language;

/* A path's extension, but "py" for solution.py.txt. */
typedef struct spelling {
    char text[16];
} spelling;
spelling spelling_of(const char *path);

/* In any letter case. NULL if there is none. */
const language *language_with_extension(const char *extension);
const language *language_named(const char *name);

/* A sentence that lists them all. Release it with free. */
char *describe_languages(void);

#endif
