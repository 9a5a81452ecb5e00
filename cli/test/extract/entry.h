/* Which function of a file the judge would call, and which other parts that function needs. */
#ifndef CLI_TEST_EXTRACT_ENTRY_H
#define CLI_TEST_EXTRACT_ENTRY_H

#include "test/extract/extract.h"

/* Fills in `marked`, `entry` and each part's `needed`. */
void locate_entry(extract *it);

/* Is it between an editor plugin's markers? */
bool is_marked(const extract *it, const part *which);

bool is_other_version(const part *which);

#endif
