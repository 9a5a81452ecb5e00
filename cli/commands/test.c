#include "args/arguments.h"
#include "io/output.h"
#include "io/progress.h"
#include "test/report.h"
#include "test/solution.h"
#include "test/watch.h"
#include "test/workspace.h"

#include <stdlib.h>
#include <string.h>

static double parse_timeout(const arguments *args)
{
    const char *value = given(args, OPT_TIMEOUT) ? args->option[OPT_TIMEOUT].text : "2";
    char *end = NULL;
    double seconds = strtod(value, &end);
    if (*end || !(seconds > 0 && seconds <= 1e6))
        usage_error(args, "--timeout takes a number of seconds above 0, such as 0.5, not '%s'", quote(value).text);
    return seconds;
}

/* Prints the verdict. With `again`, the failure of the run before goes first, and this run's takes its place. */
static int test_once(const arguments *args, const plan *cases, plan *again)
{
    bool is_command = args->before_dashes == 0, json = given(args, OPT_JSON), verbose = given(args, OPT_VERBOSE);
    listener *listen = !verbose ? NULL : json ? report_output_aside : report_output;
    subject tested = {.timeout = parse_timeout(args), .command = is_command ? args->operands : NULL};
    solution file = {0};
    finding found = {0};
    open_workspace();
    progress_start("compiling");
    int result = is_command ? 0 : prepare_solution(&file, &tested, args->operands[0], args->option[OPT_LANGUAGE].text);
    if (result == 0 && again && again->count > 0) {
        find_failure(&tested, again, listen, &found);
        stop_subject(&tested);
        if (!json)
            print(found.outcome.kind == PASSED ? "The last failure now passes.\n" : "The last failure still fails.\n");
        flush_output();
    }
    if (result == 0 && found.outcome.kind == PASSED)
        find_failure(&tested, cases, listen, &found);
    stop_subject(&tested);
    progress_stop();
    close_workspace();

    if (result == 0 && !is_command)
        result = excuse_solution(&file, &found.outcome);
    if (result == 0) {
        if (json)
            report_json(&found);
        else
            report_in_words(&tested, cases, &found, verbose);
        result = found.outcome.kind == PASSED ? 0 : EXIT_FAULT;
    }
    if (again && result != EXIT_TROUBLE) {
        plan next = {0};
        if (result == EXIT_FAULT)
            plan_again(&next, &found);
        free_plan(again);
        *again = next;
    }
    free_finding(&found);
    free_solution(&file);
    free_subject(&tested);
    return result;
}

static _Noreturn void test_at_each_save(const arguments *args, const plan *cases)
{
    for (plan again = {0};;) {
        file_state tested = state_of(args->operands[0]);
        test_once(args, cases, &again);
        if (!given(args, OPT_JSON))
            print("\nWaiting for the next save. Ctrl-C stops.\n\n");
        flush_output();
        wait_for_save(args->operands[0], tested);
    }
}

static int run_test(const arguments *args)
{
    bool is_command = args->before_dashes == 0;
    if (args->operand_count == 0 || (!is_command && args->operand_count > 1))
        usage_error(args, "test needs one solution file, or -- and then a command");
    const char *path = args->operands[0];
    if (is_command)
        forbid_options(args, WITH(OPT_LANGUAGE) | WITH(OPT_WATCH), "a command");
    else if (strcmp(path, "-") == 0)
        forbid_options(args, WITH(OPT_WATCH), "standard input");
    parse_timeout(args);
    int result = given(args, OPT_WATCH) ? check_solution(path, args->option[OPT_LANGUAGE].text) : 0;

    plan cases = {0};
    if (!given(args, OPT_CASES))
        make_plan(&cases, args->option[OPT_SEED].number, is_command);
    else if (result == 0)
        result = read_plan(&cases, args);
    if (result == 0 && given(args, OPT_WATCH))
        test_at_each_save(args, &cases);
    if (result == 0)
        result = test_once(args, &cases, NULL);
    free_plan(&cases);
    return result;
}

const command_spec test_command = {
    .name = "test",
    .operands = "SOLUTION | -- COMMAND...",
    .summary = "find the smallest case that breaks a solution",
    .details = "SOLUTION is a file as pasted from LeetCode's editor or as it lies in your project, or - with "
               "--language for standard input. COMMAND is any program that reads one three-line case and prints true "
               "or false as its last word. The code runs with your own rights, in no sandbox.",
    .more_details = describe_languages,
    .example = "treeduel test solution.py",
    .options = WITH(OPT_CASES) | WITH(OPT_LANGUAGE) | WITH(OPT_TIMEOUT) | WITH(OPT_SEED) | WITH(OPT_VERBOSE) |
               WITH(OPT_WATCH) | WITH(OPT_JSON) | WITH(OPT_LAYOUT),
    .run = run_test,
};
