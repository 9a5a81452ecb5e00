/* The programs of examples/lesson/, which cmake/programs.cmake turns into C. */
#ifndef TD_VIEW_PROGRAM_H
#define TD_VIEW_PROGRAM_H

#include <stddef.h>

typedef struct td_code_line {
    const char *text; /* ASCII; NULL past the last line */
    const char *mark; /* when it runs: "enter", "keep", "return", "verdict" or NULL */
} td_code_line;

extern const td_code_line td_program_py[], td_program_c[];

#endif
