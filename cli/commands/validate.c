#include "args/arguments.h"
#include "io/cores.h"
#include "io/files.h"
#include "io/progress.h"
#include "validate/answers.h"
#include "validate/judge.h"

#include <inttypes.h>

typedef struct audit {
    uint32_t max_n;
    judge asking;
    uint64_t valid, faults, answers_checked;
    bool in_folder;
    uint64_t unanswered; /* files in folders */
    input *from;         /* the input at hand */
    answers beside;      /* the answer files of that input */
} audit;

static int report(const audit *state, const td_error *error)
{
    const input *from = state->from;
    bool too_large = error->code == TD_ERROR_INVALID && td_reader_fact(from->reader, TD_FACT_NODES) > state->max_n;
    int result = too_large ? complain_at(from->name, error->line, error->column, "%s; --max-n sets the limit on n",
                                         error->message)
                           : input_error(from, error);
    return error->code == TD_ERROR_READ || error->code == TD_ERROR_MEMORY ? result : EXIT_FAULT;
}

/* Counts and reports one case. Returns an exit code if the trouble is not the input's fault. */
static int record(audit *state, const td_error *fault, const td_verdict *right)
{
    int result = fault ? report(state, fault) : 0;
    int answered = result == EXIT_TROUBLE ? result : check_answers(&state->beside, right);
    state->answers_checked += state->beside.checked;
    *(result || answered ? &state->faults : &state->valid) += 1;
    return answered == EXIT_TROUBLE ? answered : 0;
}

/* An audit gives no verdict. So where there are answer files, `again` is the same file, read in step with it. */
static int audit_cases(input *again, const arguments *args, void *context)
{
    (void)args;
    audit *state = context;
    td_error error;
    int result = 0;
    td_status status;
    td_reader_use_threads(state->from->reader, posix_threads(0));
    if (again)
        td_reader_on_note(again->reader, NULL, NULL); /* the first reader tells the notes */
    while (result == 0 && (status = td_read_audit(state->from->reader, state->max_n, &error)) != TD_END) {
        td_verdict right;
        td_error failure;
        td_status solved = again ? td_read_verdict(again->reader, &right, &failure) : TD_END;
        if (solved == TD_ERROR_READ || solved == TD_ERROR_MEMORY)
            return input_error(again, &failure);
        result = record(state, status == TD_OK ? NULL : &error, solved == TD_OK ? &right : NULL);
    }
    state->answers_checked += (uint64_t)td_reader_fact(state->from->reader, TD_FACT_ANSWERS);
    return result;
}

static int judge_input(audit *state)
{
    td_verdict right;
    td_error error;
    bool is_valid = judge_case(&state->asking, state->from, state->max_n, &right, &error) == TD_OK;
    return is_valid ? record(state, NULL, &right) : record(state, &error, NULL);
}

static int check_input(input *from, const arguments *args, void *context)
{
    audit *state = context;
    state->from = from;
    uint64_t earlier_faults = state->faults;
    int result = open_answers(from->name, given(args, OPT_JUDGE), &state->beside);
    if (result == 0)
        result = given(args, OPT_JUDGE) ? judge_input(state)
                 : state->beside.count  ? with_file(from->name, args, audit_cases, state)
                                        : audit_cases(NULL, args, state);
    if (state->in_folder && state->beside.count == 0 && state->unanswered++ == 0)
        note_at(from->name, 0, 0, "there is no .ans or .out beside this file; others like it are not named");
    /* A broken input may hide cases, and then answers are rightly left over. */
    if (close_answers(&state->beside, result == 0 && state->faults == earlier_faults) != 0) {
        state->valid--;
        state->faults++;
    }
    return result;
}

static int check_folder(const char *folder, const arguments *args, audit *state)
{
    string_list files;
    int result = list_case_files(folder, &files);
    state->in_folder = true;
    for (size_t i = 0; i < files.count && result == 0; i++)
        result = with_file(files.items[i], args, check_input, state);
    state->in_folder = false;
    string_list_free(&files);
    return result ? result : note_stray_answers(folder);
}

static int check_operands(const arguments *args, audit *state)
{
    bool any_folder = false;
    for (char **operand = args->operands; *operand; operand++)
        any_folder |= is_folder(*operand);
    if (!any_folder)
        return each_input(args, check_input, state);
    int result = 0;
    for (char **operand = args->operands; *operand && result == 0; operand++)
        result =
            is_folder(*operand) ? check_folder(*operand, args, state) : with_file(*operand, args, check_input, state);
    progress_stop();
    return result;
}

static int run_validate(const arguments *given_args)
{
    arguments args = *given_args;
    audit state = {0};
    bool judging = given(&args, OPT_JUDGE);
    if (judging) {
        forbid_options(&args, WITH(OPT_X) | WITH(OPT_LAYOUT), "--judge");
        state.asking = take_judge_arguments(&args);
    }
    state.max_n = (uint32_t)number_or(&args, OPT_MAX_N, JUDGE_MAX_N);
    int result = check_operands(&args, &state);
    if (result != 0)
        return result;
    if (judging)
        return state.faults ? state.asking.invalid : state.asking.valid;
    print("%" PRIu64 " valid, %" PRIu64 " at fault; %" PRIu64 " stated answer%s checked\n", state.valid, state.faults,
          state.answers_checked, state.answers_checked == 1 ? "" : "s");
    return state.faults ? EXIT_FAULT : 0;
}

const command_spec validate_command = {
    .name = "validate",
    .operands = "[INPUT]",
    .summary = "check cases and their stated answers",
    .details =
        "Reports every case that breaks the judge's limits (n odd and at most 100, labels 1..n) or states a wrong "
        "answer. A folder means every .in file below it, and a .in file is checked against the .ans or .out beside it. "
        "With --judge the input must be exactly one three-line case, the arguments that the judge passes are taken, "
        "and the exit codes for valid and invalid are 42 and 43 for Kattis, or 0 and 3 for testlib.",
    .example = "treeduel validate data",
    .options = READING | WITH(OPT_MAX_N) | WITH(OPT_JUDGE),
    .run = run_validate,
};
