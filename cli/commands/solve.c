#include "io/cores.h"
#include "io/input.h"

static int solve_input(input *from, const arguments *args, void *context)
{
    (void)context;
    td_reader_use_threads(from->reader, posix_threads((unsigned)args->option[OPT_THREADS].number));
    td_verdict verdict;
    td_error error;
    td_status status;
    while ((status = td_read_verdict(from->reader, &verdict, &error)) == TD_OK) {
        bool win = verdict.outcome == TD_WIN;
        if (given(args, OPT_JSON))
            must(td_verdict_write(&verdict, output_sink(), NULL));
        else
            put_bytes(win ? "true\n" : "false\n", win ? 5 : 6);
    }
    return status == TD_END ? 0 : input_error(from, &error);
}

static int run_solve(const arguments *args)
{
    return each_input(args, solve_input, NULL);
}

const command_spec solve_command = {
    .name = "solve",
    .operands = "[INPUT]",
    .summary = "say whether blue can force a win",
    .details = "Writes true or false for each case. It stops at the first bad case, with every earlier answer written.",
    .example = "treeduel solve '[1,2,3,4,5,6,7,8,9,10,11]' 11 3",
    .options = READING | WITH(OPT_JSON) | WITH(OPT_THREADS) | WITH(OPT_KERNEL),
    .run = run_solve,
};
