/* Being a judge's input validator: the arguments that it passes, and the files and exit codes that it expects. */
#ifndef CLI_VALIDATE_JUDGE_H
#define CLI_VALIDATE_JUDGE_H

#include "args/command.h"

#include <treeduel/treeduel.h>

typedef struct judge {
    int valid, invalid;            /* exit codes */
    const char *overview, *markup; /* the files that testlib asks for, or NULL */
} judge;

/* Takes the judge's own arguments out of the operands. One that sets a limit on n becomes --max-n. */
judge take_judge_arguments(arguments *args);

/* Writes the files that were asked for, about a valid case. Returns 0 or an exit code. */
int write_judge_files(const judge *asking, const td_case *valid, uint32_t max_n);

#endif
