/* Being a judge's input validator: the arguments that it passes, the one spelling of a case that it takes, and the
 * files and exit codes that it expects. */
#ifndef CLI_VALIDATE_JUDGE_H
#define CLI_VALIDATE_JUDGE_H

#include "io/input.h"

typedef struct judge {
    int valid, invalid;            /* exit codes */
    const char *overview, *markup; /* the files that testlib asks for, or "" */
} judge;

/* Takes the judge's own arguments out of the operands. One that sets a limit on n becomes --max-n. */
judge take_judge_arguments(arguments *args);

/* Reads all of an input, which must be one valid case in three lines and nothing else. If it is, this solves it and
 * writes the files that were asked for. */
td_status judge_case(const judge *asking, input *from, uint32_t max_n, td_verdict *right, td_error *error);

#endif
