#include "args/arguments.h"
#include "io/output.h"
#include "io/progress.h"
#include "solution/cases.h"
#include "solution/copies.h"
#include "solution/messages.h"
#include "solution/report.h"
#include "solution/solution.h"
#include "solution/watch.h"
#include "solution/workspace.h"

#include <stdlib.h>
#include <string.h>

static report_style style;

/* Under --watch: the file, and how it was when this run began. */
static const char *watched;
static file_state tested_state;

static bool is_saved_again(void)
{
    return watched && has_changed(watched, &tested_state);
}

static void put_and_free(td_sink to, text *said)
{
    if (said->size > 0)
        to.write(to.context, said->bytes, said->size);
    text_free(said);
}

/* For --verbose: on stdout, or on stderr where stdout is JSON. */
static void show_output(const trial *passed, const outcome *result)
{
    text said = {0};
    report_output(&said, passed, result, &style);
    put_and_free(style.json ? message_sink() : output_sink(), &said);
}

static void tell_user(const char *english)
{
    text said = {0};
    if (!style.json)
        SAY(&(report){.language = style.language}, &said, english);
    put_and_free(output_sink(), &said);
    flush_output();
}

/* With `again`, the failure of the run before goes first. */
static void examine(const arguments *args, subject *tested, const plan *cases, const plan *again, verdict *result)
{
    listener *listen = style.verbose ? show_output : NULL;
    runner lent = runner_of(tested);
    finding *found = &result->found;
    if (again && again->count > 0) {
        find_failure(&lent, again, listen, found);
        stop_subject(tested);
        tell_user(found->outcome.kind == PASSED ? MARK("The last failure now passes.")
                                                : MARK("The last failure still fails."));
    }
    if (found->outcome.kind == PASSED) {
        free_finding(found);
        find_failure(&lent, cases, listen, found);
    }
    if (!given(args, OPT_CASES))
        find_why(&lent, found, args->option[OPT_SEED].number, &result->reason);
    if (found->outcome.kind == PASSED && given(args, OPT_GROWTH)) {
        growth speed = measure_growth(&lent, args->option[OPT_SEED].number);
        if (speed.kind > result->speed.kind) /* of several versions, the worst */
            result->speed = speed;
    }
    stop_subject(tested);
}

/* The file passes only if all its versions do. */
static void examine_versions(const arguments *args, solution *file, subject *tested, const plan *cases,
                             const plan *again, verdict *result)
{
    while (result->found.outcome.kind == PASSED && next_version(file, tested)) {
        show_remarks(file);
        examine(args, tested, cases, again, result);
        excuse_solution(file, &result->found.outcome);
    }
    describe_file(result, file);
}

/* A file that is only half written is worth watching, but one that cannot be read is not. */
static int check_readable(const arguments *args)
{
    solution file;
    bool is_readable = open_solution(&file, args->operands[0], args->option[OPT_LANGUAGE].text) ||
                       strcmp(file.refusal.kind, "unreadable") != 0;
    int result = is_readable ? 0 : show_refusal(&file, style.json);
    free_solution(&file);
    return result;
}

static void show(void write(text *, const verdict *, const report_style *), const verdict *judged)
{
    text said = {0};
    progress_stop();
    write(&said, judged, &style);
    put_and_free(output_sink(), &said);
    flush_output();
}

/* Prints the verdict: what was seen at once, and the place when it is found. With `again`, this run's failure takes the
 * place of the last. */
static int test_once(const arguments *args, const plan *cases, plan *again)
{
    bool is_command = args->before_dashes == 0;
    subject tested = {.timeout = parse_timeout(args), .command = is_command ? args->operands : NULL};
    solution file = {0};
    verdict judged = {.timeout = tested.timeout};
    record_next_error(style.json ? "missing" : NULL); /* a command, or room to work in */
    open_workspace();
    progress_start("compiling");
    if (is_command)
        examine(args, &tested, cases, again, &judged);
    else if (open_solution(&file, args->operands[0], args->option[OPT_LANGUAGE].text))
        examine_versions(args, &file, &tested, cases, again, &judged);
    stop_subject(&tested);
    progress_stop();
    bool searches = !given(args, OPT_CASES) && !given(args, OPT_NO_WHERE) && can_mend(&file, &judged.found);
    if (!searches)
        close_workspace();

    show_remarks(&file);
    int result = file.refusal.kind                     ? show_refusal(&file, style.json)
                 : judged.found.outcome.kind == PASSED ? 0
                                                       : EXIT_FAULT;
    if (result != EXIT_TROUBLE && !style.json)
        show(report_verdict, &judged);
    if (searches)
        try_copies(&file, &tested, cases, &judged.found, is_saved_again, &judged.place);
    close_workspace();
    if (result != EXIT_TROUBLE && (style.json || !is_saved_again()))
        show(style.json ? report_verdict : report_place, &judged);
    if (again && result != EXIT_TROUBLE) {
        plan next = {0};
        if (result == EXIT_FAULT)
            plan_again(&next, &judged.found);
        free_plan(again);
        *again = next;
    }
    free_verdict(&judged);
    free_solution(&file);
    free_subject(&tested);
    return result;
}

static _Noreturn void test_at_each_save(const arguments *args, const plan *cases)
{
    for (plan again = {0};;) {
        tested_state = state_of(watched = args->operands[0]);
        test_once(args, cases, &again);
        print("%s", style.json ? "" : "\n");
        tell_user(MARK("Waiting for the next save. Ctrl-C stops."));
        print("%s", style.json ? "" : "\n");
        flush_output();
        wait_for_save(watched, tested_state);
    }
}

/* The operands after a solution are the n and x of a case that --cases starts. */
static int read_cases(plan *cases, string_list *files, arguments args)
{
    text whole = {0};
    text_print(&whole, "%s", args.option[OPT_CASES].text);
    for (int i = 1; i < args.operand_count && args.before_dashes != 0; i++)
        text_print(&whole, " %s", args.operands[i]);
    args.option[OPT_CASES].text = whole.bytes;
    int result = read_plan(cases, files, &args);
    text_free(&whole);
    return result;
}

static int run_test(const arguments *args)
{
    bool is_command = args->before_dashes == 0;
    record_next_error(given(args, OPT_JSON) ? "unreadable" : NULL);
    bool has_numbers = given(args, OPT_CASES) && args->operand_count <= 3; /* as in --cases '[1,2,3]' 3 1 */
    for (int i = 1; i < args->operand_count; i++)
        has_numbers &= args->operands[i][strspn(args->operands[i], "0123456789")] == '\0';
    if (args->operand_count == 0 || (!is_command && args->operand_count > 1 && !has_numbers))
        usage_error(args, "test needs one solution file, or -- and then a command");
    const char *path = args->operands[0];
    if (is_command)
        forbid_options(args, WITH(OPT_LANGUAGE) | WITH(OPT_WATCH), "a command");
    else if (strcmp(path, "-") == 0)
        forbid_options(args, WITH(OPT_WATCH), "standard input");
    parse_timeout(args);
    style = style_asked(args);
    int result = given(args, OPT_WATCH) ? check_readable(args) : 0;

    plan cases = {0};
    string_list files = {0};
    if (!given(args, OPT_CASES))
        make_plan(&cases, args->option[OPT_SEED].number, is_command);
    else if (result == 0)
        result = read_cases(&cases, &files, *args);
    if (result == 0 && given(args, OPT_WATCH))
        test_at_each_save(args, &cases);
    if (result == 0)
        result = test_once(args, &cases, NULL);
    free_plan(&cases);
    string_list_free(&files);
    return result;
}

const command_spec test_command = {
    .name = "test",
    .operands = "SOLUTION | -- COMMAND...",
    .summary = "find the smallest case that breaks a solution, and the faulty line",
    .details = "SOLUTION is a file as pasted from LeetCode's editor or as it lies in your project, or - with "
               "--language for standard input. COMMAND is any program that reads one three-line case and prints true "
               "or false as its last word. The code runs with your own rights, in no sandbox.",
    .more_details = describe_languages,
    .example = "treeduel test solution.py",
    .options = WITH(OPT_CASES) | WITH(OPT_LANGUAGE) | WITH(OPT_TIMEOUT) | WITH(OPT_SEED) | WITH(OPT_VERBOSE) |
               WITH(OPT_WATCH) | WITH(OPT_GROWTH) | WITH(OPT_SHOW_FIX) | WITH(OPT_NO_WHERE) | WITH(OPT_JSON) |
               WITH(OPT_LAYOUT) | WITH(OPT_LANG),
    .run = run_test,
};
