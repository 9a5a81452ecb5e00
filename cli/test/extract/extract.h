/* Taking a solution out of a file as it lies in its author's project. What is left out is blanked in a copy, so
 * every line keeps its number. Each function that leaves something out returns whether there was anything. */
#ifndef CLI_TEST_EXTRACT_EXTRACT_H
#define CLI_TEST_EXTRACT_EXTRACT_H

#include "test/extract/declarations.h"

typedef struct extract {
    const language *spoken;
    const char *source;
    char *copy;
    declarations parts;
    const part *entry; /* NULL if none was found */
    const part *heir;  /* NULL, or the class Solution that inherits it */
    span marked;       /* in `source`: what an editor's plugin submits, if it has marked that */
    bool only_marked;
    bool in_project; /* something has shown that the file holds more than a solution */
} extract;

static inline bool is_script(const extract *it)
{
    return it->spoken->unknown_name != NULL;
}

/* Leaves out only what can never run beside a driver: the language's ties, a main, and examples that would run. */
void open_extract(extract *it, const char *source, const language *spoken);
void close_extract(extract *it);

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

/* The part that was left out and may have supplied this name, or NULL. */
const part *lost_supplier(const extract *it, span name);

/* The entry point's class, if a base type of it was left out; or NULL. */
const part *lost_base(const extract *it);

/* The file's own TreeNode, or NULL. */
const part *own_node(const extract *it);

/* The names of a part and of all around it, parted by dots; "" for NULL. Release it with free. */
char *full_name(const part *which);

size_t first_line(const extract *it, const part *which);
void note_left_out(const extract *it, const char *file);

#endif
