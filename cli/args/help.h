/* --help. */
#ifndef CLI_ARGS_HELP_H
#define CLI_ARGS_HELP_H

#include "args/arguments.h"

extern const char input_help[], exit_help[];

/* For one command, or for all if it is NULL. */
void print_help(const command_spec *command);

/* An option as it is typed, such as "-o, --output FILE". Release it with free. */
char *option_usage(const option_spec *spec);

#endif
