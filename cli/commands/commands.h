/* The list of commands. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "args/command.h"

extern const command_spec *const commands[]; /* ends with NULL */

#define FOR_EACH_COMMAND(each) for (const command_spec *const *row = commands, *each = *row; each; each = *++row)

#endif
