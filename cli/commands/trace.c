#include "output.h"

static int run_trace(const arguments *args)
{
    (void)args;
    return complain("trace is not built yet");
}

const command_spec trace_command = {.name = "trace",
                                    .operands = "[INPUT]",
                                    .summary = "watch the algorithm run",
                                    .details = "Not built yet.",
                                    .example = "treeduel trace '[1,2,3]' 3 2",
                                    .options = READING,
                                    .run = run_trace};
