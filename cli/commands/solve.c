#include "input.h"
#include "output.h"

static int solve_input(input *from, const arguments *args, void *context)
{
    (void)context;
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

int run_solve(const arguments *args)
{
    return each_input(args, solve_input, NULL);
}
