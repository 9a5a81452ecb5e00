/* The one spelling of a case that a judge takes. */
#ifndef CLI_VALIDATE_EXACT_H
#define CLI_VALIDATE_EXACT_H

#include "io/input.h"

/* Reads all of an input, which must be one valid case in three lines and nothing else. On TD_OK the case's tree is
 * yours to free. */
td_status check_exact_case(input *from, uint32_t max_n, td_case *only, td_error *error);

#endif
