/* A source file cut into its declarations and statements, and those inside its classes and namespaces. It is no
 * parser: it goes by brackets, line ends and a few words that the languages share. */
#ifndef CLI_SOLUTION_EXTRACT_DECLARATIONS_H
#define CLI_SOLUTION_EXTRACT_DECLARATIONS_H

#include "io/pattern.h"
#include "solution/language.h"

/* All that bare_code leaves of a notebook's `!` or `%` line. */
enum { NOTEBOOK_LINE = '\1' };

/* Turns all but line ends into spaces, so that no line or column moves. */
void blank(char *start, const char *end);

/* A copy with comments and the insides of strings blanked, to release with free. */
char *bare_code(const char *source, const grammar *rules);

/* Lines count from 1. A line past the last starts at the end. */
size_t line_number(const char *source, size_t offset);
size_t line_offset(const char *source, size_t line);

typedef enum part_kind { PART_OTHER, PART_IMPORT, PART_FUNCTION, PART_CLASS, PART_NAMESPACE } part_kind;

typedef struct part {
    part_kind kind;
    /* These lie in the declarations' `code`. The head runs from after any annotations to the body. */
    span whole, head;
    span name;                  /* may be empty */
    struct part *parent, *next; /* a class or namespace comes before what it holds */
    bool is_version;            /* it is a function whose name starts with the judge's */
    bool remains;               /* it is a version, and no other is marked in its place */
    bool needed;                /* the solution cannot do without it */
    bool sets_values;           /* running it may change a value that the solution uses */
    bool is_example, left_out, trimmed;
} part;

typedef struct declarations {
    char *code;  /* see bare_code */
    part *first; /* NULL if the brackets or blocks do not pair up */
} declarations;

#define FOR_EACH_PART(each, parts) for (part *each = (parts)->first; (each); (each) = (each)->next)

bool is_named(const part *which, const char *name);
bool is_container(const part *which);

/* A part also holds itself. */
bool holds(const part *outer, const part *inner);
bool holds_version(const part *which);

/* Not counting a `self`. */
int parameter_count(const part *function);

declarations find_declarations(const char *source, const grammar *rules);
void free_declarations(declarations *parts);

#endif
