/* Taking a solution out of a file as it lies in its author's project. What is left out is blanked in a copy, so
 * every line keeps its number. Each function that leaves something out returns whether there was anything. */
#ifndef CLI_SOLUTION_EXTRACT_EXTRACT_H
#define CLI_SOLUTION_EXTRACT_EXTRACT_H

#include "solution/extract/declarations.h"

/* The entry point's name in any letter case, with or without underscores. */
#define ENTRY_PATTERN "[Bb]_?[Tt]ree_?[Gg]ame_?[Ww]inning_?[Mm]ove"

typedef struct extract {
    const language *language;
    const char *source;
    char *standalone; /* the source without its project marks, such as a package line */
    char *copy;       /* what is built: `standalone` without what is left out */
    declarations parts;
    size_t version_count; /* how many versions are to be tested */
    const char *bound;    /* the name that the language is to resolve; NULL where one version is called */
    const part *entry;    /* that version, or the last part that binds the name; NULL if none does */
    const part *holder;   /* NULL, or the version's class or namespace */
    span name;            /* of the function to call */
    span marked;          /* in `source`: what an editor's plugin submits, if it has marked that */
    bool only_marked;
    bool in_project; /* something has shown that the file holds more than a solution */
} extract;

static inline bool is_script(const extract *it)
{
    return it->language->unknown_name != NULL;
}

/* A `choice` of 0 is what the judge calls, and 1 and up are the versions; it returns false past the last. It leaves out
 * only the examples that a script would run as it loads, and what has the same name as the version. */
bool open_extract(extract *it, const char *source, const language *written_in, size_t choice);
void close_extract(extract *it);

/* Might the judge's name lead to no version, or to several? */
bool is_ambiguous(const extract *it);

/* A main, tests, example calls and other versions: all that names the entry point and is not needed by it. */
bool leave_out_examples(extract *it);

/* The import, or the part that the solution does not need, on a line that the compiler or loader refused. */
bool leave_out_line(extract *it, size_t line);

/* Imports of a TreeNode and the module before its name, so that the judge's stands in. */
bool leave_out_foreign_node(extract *it);

/* The braces of the outermost namespace, which may hide the entry point or the judge's names. */
bool open_namespace(extract *it);

/* All that is outside an editor plugin's markers. */
bool keep_only_marked(extract *it);

/* The file's own TreeNode, or NULL. */
const part *own_node(const extract *it);

/* The names of a part and of all around it, parted by dots; "" for NULL. Release it with free. */
char *full_name(const part *which);

/* The full name of the class or namespace in which to call the function; "" for none. Release it with free. */
char *holder_name(const extract *it);

size_t line_of_part(const extract *it, const part *which);

enum { LINE_KEPT = 1, LINE_LEFT_OUT = 2 };

/* Adds these flags to lines[1] and on. A line without code gets none. */
void flag_lines(const extract *it, unsigned char *lines);

/* Appends a note on each part that went, and on each version that is not tested. */
void note_losses(const extract *it, const char *file, text *notes);

/* The part that went and would have supplied the name that a script's error misses; or NULL. */
const part *lost_supplier(const extract *it, span error, span *name);

/* A script's part that lost a decorator, which may have changed its answers; or NULL. */
const part *lost_decorator(const extract *it);

/* The name of a node type that the solution has in the place of the judge's TreeNode; or none. */
span other_node(const extract *it);

/* Did a script fail for want of what that type has, and the judge's has not? */
bool relies_on_node(const extract *it, span node, span error);

#endif
