#include "args/arguments.h"
#include "args/command_line.h"
#include "args/help.h"
#include "commands/commands.h"
#include "io/output.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    static arguments args;
    parse_arguments(argc, argv, &args);
    open_output(&args);
    int status = EXIT_SUCCESS;
    if (given(&args, OPT_HELP))
        print_help(args.command);
    else if (given(&args, OPT_VERSION))
        print("treeduel %s\n", td_version());
    else if (args.command)
        status = args.command->run(&args);
    else
        usage_error(&args, "a command is needed, as in: %s", commands[0]->example);
    flush_output();
    free(args.operands);
    return status;
}
