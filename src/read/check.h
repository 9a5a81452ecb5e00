/* The checks of a whole case. */
#ifndef TD_READ_CHECK_H
#define TD_READ_CHECK_H

#include "read/assembler.h"

/* Checks the case in hand, but for whether x is in the tree, and fills in `found`, `value` and `nodes`. */
td_status td_check_case(td_assembler *assembler, td_error *error);

#endif
