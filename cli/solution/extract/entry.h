/* What a file offers to be called: the name that the judge uses, and the versions of the solution. */
#ifndef CLI_SOLUTION_EXTRACT_ENTRY_H
#define CLI_SOLUTION_EXTRACT_ENTRY_H

#include "solution/extract/extract.h"

/* Fills in what open_extract's `choice` stands for. Returns false if there is no such version. */
bool locate_entry(extract *it, size_t choice);

/* Is it the judge's empty template? */
bool is_template(const part *version);

/* Is it between an editor plugin's markers? */
bool is_marked(const extract *it, const part *which);

#endif
