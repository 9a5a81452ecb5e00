/* What the command adds to the search's growing strings. */
#ifndef CLI_IO_TEXT_H
#define CLI_IO_TEXT_H

#include "io/output.h"

/* Someone's bytes, made fit for a message: escaped and cut short. */
typedef struct quoted {
    char text[64];
} quoted;
quoted quote(const char *string);

#endif
