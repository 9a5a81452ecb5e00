/* Checking options' values, and refusing bad usage. */
#ifndef CLI_ARGS_ARGUMENTS_H
#define CLI_ARGS_ARGUMENTS_H

#include "args/command.h"
#include "io/text.h"

/* Takes the first option out of a set. Returns NULL when none is left. */
const option_spec *pop_option(option_set *left);

/* Gives an option its value as if it stood on the command line. */
void set_option(arguments *args, int id, const char *value);

/* Says what is wrong and where help is, and exits. */
#define usage_error(args, ...) (complain(__VA_ARGS__), exit_with_hint(args))
_Noreturn void exit_with_hint(const arguments *args);

/* A usage error if any of `others` was given. `with` says with what they do not go. */
void forbid_options(const arguments *args, option_set others, const char *with);

#endif
