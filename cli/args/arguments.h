/* Checking options' values, and refusing bad usage. */
#ifndef CLI_ARGS_ARGUMENTS_H
#define CLI_ARGS_ARGUMENTS_H

#include "args/command.h"
#include "io/text.h"

/* Gives an option its value as if it stood on the command line. */
void set_option(arguments *args, int id, const char *value);

/* Says what is wrong and where help is, and exits. */
_Noreturn void usage_error(const arguments *args, const char *format, ...) PRINTF_LIKE(2);

/* A usage error if any of `others` was given. `with` says with what they do not go. */
void forbid_options(const arguments *args, option_set others, const char *with);

#endif
