#include "arguments.h"
#include "exact.h"
#include "output.h"

#include <inttypes.h>

typedef struct tally {
    uint32_t max_n;
    uint64_t valid, faults;
} tally;

/* Counts and reports a result. Returns an exit code if the trouble is not the input's fault. */
static int record(tally *count, const input *from, td_status status, const td_error *error)
{
    if (status == TD_OK) {
        count->valid++;
        return 0;
    }
    int result = input_error(from, error);
    count->faults++;
    return status == TD_ERROR_READ || status == TD_ERROR_MEMORY ? result : 0;
}

static int audit_input(input *from, const arguments *args, void *context)
{
    (void)args;
    tally *count = context;
    td_error error;
    int result = 0;
    for (td_status status; result == 0 && (status = td_read_audit(from->reader, count->max_n, &error)) != TD_END;)
        result = record(count, from, status, &error);
    return result;
}

static int judge_input(input *from, const arguments *args, void *context)
{
    (void)args;
    tally *count = context;
    td_error error;
    return record(count, from, check_exact_case(from, count->max_n, &error), &error);
}

static int run_validate(const arguments *args)
{
    static const struct {
        int valid, invalid;
    } judges[] = {{42, 43}, {0, 3}};
    tally count = {.max_n = (uint32_t)number_or(args, OPT_MAX_N, 100)};
    bool judging = given(args, OPT_JUDGE);
    if (judging)
        forbid_options(args, WITH(OPT_X) | WITH(OPT_LAYOUT), "--judge");
    int result = each_input(args, judging ? judge_input : audit_input, &count);
    if (result != 0)
        return result;
    if (judging)
        return count.faults ? judges[args->option[OPT_JUDGE].number].invalid
                            : judges[args->option[OPT_JUDGE].number].valid;
    print("%" PRIu64 " valid, %" PRIu64 " at fault\n", count.valid, count.faults);
    return count.faults ? EXIT_FAULT : 0;
}

const command_spec validate_command = {
    .name = "validate",
    .operands = "[INPUT]",
    .summary = "check cases and their stated answers",
    .details =
        "Reports every case that breaks the judge's limits (n odd and at most 100, labels 1..n) or states a wrong "
        "answer. With --judge the input must be exactly one three-line case, and the exit codes for valid and invalid "
        "are 42 and 43 for Kattis, or 0 and 3 for testlib.",
    .example = "treeduel validate tests/secret/*.in",
    .options = READING | WITH(OPT_MAX_N) | WITH(OPT_JUDGE),
    .run = run_validate,
};
