#include "args/arguments.h"
#include "grade/row.h"
#include "grade/sandbox.h"
#include "grade/submissions.h"
#include "grade/workers.h"
#include "io/harmless.h"
#include "test/cases.h"
#include "test/messages.h"
#include "test/solution.h"
#include "test/workspace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct grading {
    const arguments *args;
    submissions files;
    plan cases, suite; /* the suite is empty with --cases */
    report_style style;
    int exit_code;
} grading;

/* The file's own name and folders, inside the folder of reports. */
static char *report_path(const grading *run, const submission *file)
{
    char *path = format_string("%s/%s.txt", run->args->option[OPT_REPORTS].text, file->name);
    for (char *up = path + strlen(run->args->option[OPT_REPORTS].text); (up = strstr(up, "/../"));)
        up[1] = up[2] = '_';
    return path;
}

/* What fails here shows when a file is made. */
static void make_folders_for(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0777);
    }
}

static bool write_report(const grading *run, const submission *file, const text *said)
{
    char *path = report_path(run, file);
    make_folders_for(path);
    bool is_written = create_file(path, said->bytes, said->size);
    if (!is_written)
        complain("cannot write %s: %s", path, strerror(errno));
    free(path);
    return is_written;
}

/* A solution that is nearly too slow on each of 50,000 cases would hold up the class for a day. */
static void heed_patience(void *context, stage doing, size_t done, size_t total)
{
    static double began;
    const subject *tested = context;
    double most = tested->timeout * 300 > 30 ? tested->timeout * 300 : 30;
    (void)doing, (void)done, (void)total;
    began = began > 0 ? began : now();
    if (now() - began > most)
        exit(complain("it was not through its cases after %g s; give fewer with --cases", most));
}

/* A pass takes the suite too, so that it means full marks. */
static score examine(const grading *run, subject *tested, verdict *judged)
{
    runner lent = runner_of(tested);
    lent.progress = heed_patience;
    finding *found = &judged->found;
    const plan *scored = run->suite.count ? &run->suite : &run->cases;
    free_finding(found);
    find_failure(&lent, &run->cases, NULL, found);
    if (found->outcome.kind == PASSED && run->suite.count) {
        finding on_suite = {0};
        find_failure(&lent, &run->suite, NULL, &on_suite);
        free_finding(on_suite.outcome.kind == PASSED ? &on_suite : found);
        *found = on_suite.outcome.kind == PASSED ? *found : on_suite;
    }
    if (run->suite.count)
        find_why(&lent, found, run->args->option[OPT_SEED].number, &judged->reason);
    if (found->outcome.kind != PASSED)
        return score_solution(&lent, scored);
    score full = {0};
    for (size_t i = 0; i < scored->count; i++)
        full.right[scored->trials[i].expected] = ++full.cases[scored->trials[i].expected];
    return full;
}

static void remark_on_verdict(row *graded, const verdict *judged)
{
    const finding *found = &judged->found;
    text *remark = &graded->remark;
    for (size_t i = 0; i < judged->left_out_count && i < 20; i++) {
        text_print(remark, "%s%zu", i ? ", " : "left out lines ", judged->left_out[i][0]);
        if (judged->left_out[i][1] > judged->left_out[i][0])
            text_print(remark, "-%zu", judged->left_out[i][1]);
    }
    if (found->outcome.kind == PASSED)
        return;
    if (judged->version)
        text_print(remark, "%sthe version on line %zu", remark->size ? "; " : "", judged->version_line);
    const char *then = remark->size ? "; " : "";
    if (found->after)
        text_print(remark, "%sright alone, but wrong after other cases", then);
    else if (found->outcome.kind == TIMEOUT)
        text_print(remark, "%sno answer within %g s", then, judged->timeout);
    else if (found->outcome.kind == CRASH || found->outcome.answer == '?')
        text_print(remark, "%s%s", then, found->outcome.kind == CRASH ? "it crashed" : "neither true nor false");
    if (found->outcome.kind == CRASH || (found->outcome.kind == WRONG_ANSWER && found->outcome.answer == '?'))
        remark_on_messages(graded, &found->outcome.complained);
}

/* This runs in a worker, whose end frees what it holds. */
static void grade_file(void *context, size_t job, text *result)
{
    const grading *run = context;
    const submission *given_file = &run->files.all[job];
    subject tested = {.timeout = parse_timeout(run->args)};
    verdict judged = {.timeout = tested.timeout};
    row graded = {.file = given_file->name};
    solution file = {0};
    if (given_file->trouble) {
        refuse(&file.refusal, "unreadable", 0, "%s", given_file->trouble);
    } else if (open_solution(&file, given_file->path, NULL)) {
        file.name = given_file->name;
        open_workspace();
        if (!given(run->args, OPT_NO_SANDBOX))
            enter_sandbox(format_string("%.*s", (int)given_file->own_size, given_file->path),
                          file.is_markdown || file.spoken == language_named("go"));
        while (judged.found.outcome.kind == PASSED && next_version(&file, &tested)) {
            graded.counted = examine(run, &tested, &judged);
            excuse_solution(&file, &judged.found.outcome);
        }
        close_workspace();
    }

    text raw = file.remarks, said = {0};
    graded.language = file.spoken ? file.spoken->folder : NULL;
    if (file.refusal.kind) {
        text_print(&graded.remark, "%.1000s", file.refusal.message);
        remark_on_messages(&graded, &file.refusal.details);
        word_refusal(&raw, &file.refusal, file.name);
        text_add(&raw, "\n", raw.bytes[raw.size - 1] != '\n');
    } else {
        describe_file(&judged, &file);
        graded.judged = &judged;
        remark_on_verdict(&graded, &judged);
    }
    add_row(result, &graded, given(run->args, OPT_JSON));
    if (!given(run->args, OPT_REPORTS))
        return;
    write_harmless(text_sink(&said), span_of_text(&raw).start, raw.size, "\n\t");
    if (graded.judged)
        report_verdict(&said, &judged, &run->style);
    write_report(run, given_file, &said);
}

static void print_lost_row(grading *run, const submission *file, const char *said)
{
    span cause = find_group("error: ([^\n]*)", span_of(said));
    row lost = {.file = file->name};
    text line = {0};
    cause = cause.start ? cause : span_of("its test was killed");
    text_add(&lost.remark, cause.start, span_size(cause));
    add_row(&line, &lost, given(run->args, OPT_JSON));
    put_bytes(line.bytes, line.size);
    text_add(&lost.remark, "\n", 1);
    if (given(run->args, OPT_REPORTS) && !write_report(run, file, &lost.remark))
        run->exit_code = EXIT_TROUBLE;
    text_free(&lost.remark);
    text_free(&line);
}

static void print_row(void *context, size_t job, const char *result, const char *said)
{
    grading *run = context;
    if (result)
        print("%s", result);
    else
        print_lost_row(run, &run->files.all[job], said);
    flush_output();
    if (result && *said) { /* its report could not be written */
        show_messages(&(text){(char *)said, strlen(said), 0});
        run->exit_code = EXIT_TROUBLE;
    }
}

/* Before any work, so that none is lost. */
static int check_reports(const grading *run)
{
    const char *folder = run->args->option[OPT_REPORTS].text;
    int result = 0;
    for (size_t i = 0; i < run->files.count && result == 0; i++) {
        char *path = report_path(run, &run->files.all[i]);
        struct stat status;
        if (lstat(path, &status) == 0)
            result = complain("%s exists, and no report is overwritten: give -o another folder", path);
        free(path);
    }
    char *inside = join_path(folder, ".");
    make_folders_for(inside);
    if (result == 0 && access(inside, W_OK) != 0)
        result = complain("cannot write reports into %s: %s", folder, strerror(errno));
    free(inside);
    return result;
}

/* Excel takes a file for UTF-8 only if a byte-order mark says so. Programs at the end of a pipe expect none. */
static void print_header(const submissions *files)
{
    struct stat status;
    bool is_ascii = true;
    for (size_t i = 0; i < files->count; i++)
        is_ascii &= !matches("[\x80-\xFF]", span_of(files->all[i].name));
    text header = {0};
    if (!is_ascii && fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
        text_print(&header, "\xEF\xBB\xBF");
    add_csv_header(&header);
    put_bytes(header.bytes, header.size);
    flush_output();
    text_free(&header);
}

static int prepare_sandbox(const arguments *args)
{
    for (char **operand = args->operands; *operand; operand++)
        hide_from_sandbox(*operand);
    if (given(args, OPT_REPORTS))
        hide_from_sandbox(args->option[OPT_REPORTS].text);
    if (given(args, OPT_CASES))
        hide_from_sandbox(args->option[OPT_CASES].text);
    return check_sandbox();
}

static int run_grade(const arguments *args)
{
    parse_timeout(args);
    grading run = {.args = args, .style = {.language = style_asked(args).language, .look = file_style()}};
    path_list case_files = {0};
    int result = find_submissions(&run.files, args);
    if (result == 0 && given(args, OPT_CASES)) {
        result = read_plan(&run.cases, &case_files, args);
    } else if (result == 0) {
        make_plan(&run.cases, args->option[OPT_SEED].number, false);
        make_suite_plan(&run.suite, args->option[OPT_SEED].number);
        run.suite.exhaustive = run.cases.exhaustive; /* it comes after those, so its failures are shrunk too */
    }
    if (result == 0 && given(args, OPT_REPORTS))
        result = check_reports(&run);
    if (result == 0 && !given(args, OPT_NO_SANDBOX))
        result = prepare_sandbox(args);
    if (result == 0 && !given(args, OPT_JSON))
        print_header(&run.files);
    if (result == 0)
        run_jobs(&(jobs){run.files.count, grade_file, print_row, &run});
    free_submissions(&run.files);
    free_plan(&run.cases);
    free_plan(&run.suite);
    path_list_free(&case_files);
    return result ? result : run.exit_code;
}

const command_spec grade_command = {
    .name = "grade",
    .operands = "FOLDER|FILE...",
    .summary = "test a class's solutions, and write a table of scores",
    .details = "Tests every file as test does, on all cores, and writes CSV with a row for each. A pass scores 100. "
               "Otherwise the score is the share of true cases right, plus that of false cases, minus 1, so that "
               "guessing earns nothing. The code runs under bubblewrap, with no network and no sight of the others.",
    .example = "treeduel grade homework -o reports > scores.csv",
    .options = WITH(OPT_CASES) | WITH(OPT_TIMEOUT) | WITH(OPT_SEED) | WITH(OPT_REPORTS) | WITH(OPT_JSON) |
               WITH(OPT_NO_SANDBOX) | WITH(OPT_LAYOUT) | WITH(OPT_LANG),
    .run = run_grade,
};
