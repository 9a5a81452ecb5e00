/* --help. */
#ifndef CLI_ARGS_HELP_H
#define CLI_ARGS_HELP_H

#include "args/command.h"
#include "io/text.h"

/* For one command, or for all if it is NULL. */
void print_help(const command_spec *command);

/* Appends an option as it is typed, such as "-o, --output FILE". */
void add_option_usage(text *to, const option_spec *spec);

#endif
