#include "arguments.h"
#include "output.h"
#include "progress.h"
#include "runner/language.h"
#include "runner/report.h"
#include "text.h"

#include <stdlib.h>

static double parse_timeout(const arguments *args)
{
    const char *value = given(args, OPT_TIMEOUT) ? args->option[OPT_TIMEOUT].text : "2";
    char *end = NULL;
    double seconds = strtod(value, &end);
    if (*end || !(seconds > 0 && seconds <= 1e6))
        usage_error(args, "--timeout takes a number of seconds above 0, such as 0.5, not '%s'", quote(value).text);
    return seconds;
}

static int run_test(const arguments *args)
{
    bool is_command = args->before_dashes == 0;
    if (args->operand_count == 0 || (!is_command && args->operand_count > 1))
        usage_error(args, "test needs one solution file, or -- and then a command");
    subject tested = {.timeout = parse_timeout(args), .command = is_command ? args->operands : NULL};
    plan cases = {0};
    int result = given(args, OPT_CASES) ? read_plan(&cases, args) : 0;
    if (!given(args, OPT_CASES))
        make_plan(&cases, args->option[OPT_SEED].number, is_command);

    finding found = {0};
    if (result == 0) {
        open_workspace();
        progress_start("compiling");
        result = is_command ? 0 : prepare_solution(&tested, args->operands[0]);
        if (result == 0)
            find_failure(&tested, &cases, &found);
        stop_subject(&tested);
        progress_stop();
        close_workspace();
    }
    if (result == 0) {
        if (given(args, OPT_JSON))
            report_json(&found);
        else
            report_in_words(&tested, &cases, &found);
        result = found.outcome.kind == PASSED ? 0 : EXIT_FAULT;
    }
    free_finding(&found);
    free_plan(&cases);
    free_subject(&tested);
    return result;
}

const command_spec test_command = {
    .name = "test",
    .operands = "SOLUTION | -- COMMAND...",
    .summary = "find the smallest case that breaks a solution",
    .details =
        "SOLUTION is a .c, .cpp, .py, .java or .js file as pasted from LeetCode's editor. COMMAND is any program that "
        "reads one three-line case and prints true or false as its last word. The code runs with your own rights, in "
        "no "
        "sandbox.",
    .example = "treeduel test solution.py",
    .options = WITH(OPT_CASES) | WITH(OPT_TIMEOUT) | WITH(OPT_SEED) | WITH(OPT_JSON) | WITH(OPT_LAYOUT),
    .run = run_test,
};
