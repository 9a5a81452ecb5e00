/* What `test` says at the end. */
#ifndef CLI_TEST_REPORT_H
#define CLI_TEST_REPORT_H

#include "test/finding.h"

/* For --verbose: on stdout, or on stderr where stdout is JSON. */
listener report_output, report_output_aside;

void report_json(const finding *found);
void report_in_words(const subject *tested, const plan *cases, const finding *found, bool verbose);

#endif
