/* What a file offers to be called: the name that the judge uses, the versions of the solution, and what they need. */
#ifndef CLI_SOLUTION_EXTRACT_ENTRY_H
#define CLI_SOLUTION_EXTRACT_ENTRY_H

#include "solution/extract/extract.h"

/* Fills in what open_extract's `choice` stands for. Returns false if there is no such version. */
bool locate_entry(extract *it, size_t choice);

/* Is it the judge's empty template? */
bool is_template(const part *version);

/* Is it between an editor plugin's markers? */
bool is_marked(const extract *it, const part *which);

/* Does it declare or change what this name means at the top level? */
bool binds_name(const part *which, span name);

/* Does this code take the name from outside itself? */
bool takes_name(span code, span name);

/* Fills in each part's `needed`. It goes by names alone, and in doubt a part is needed: the worst is a refusal. */
void mark_needed(extract *it);

#endif
