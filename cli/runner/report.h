/* What `test` says at the end. */
#ifndef CLI_RUNNER_REPORT_H
#define CLI_RUNNER_REPORT_H

#include "runner/finding.h"

void report_json(const finding *found);
void report_in_words(const subject *tested, const plan *cases, const finding *found);

#endif
