/* Parsing the command line by the tables of commands and options. */
#ifndef CLI_ARGS_COMMAND_LINE_H
#define CLI_ARGS_COMMAND_LINE_H

#include "args/command.h"

/* Exits with a message on bad usage. Release args->operands with free. */
void parse_arguments(int argc, char **argv, arguments *args);

#endif
