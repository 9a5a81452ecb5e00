#include "args/arguments.h"
#include "grade/row.h"
#include "grade/sandbox.h"
#include "grade/submissions.h"
#include "grade/workers.h"
#include "io/harmless.h"
#include "solution/cases.h"
#include "solution/messages.h"
#include "solution/solution.h"
#include "solution/workspace.h"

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
static char *report_path(const grading *run, const char *name)
{
    char *path = format_string("%s/%s.txt", run->args->option[OPT_REPORTS].text, name);
    for (char *up = path + strlen(run->args->option[OPT_REPORTS].text); (up = strstr(up, "/../"));)
        up[1] = up[2] = '_';
    return path;
}

static bool write_report(const grading *run, const row *graded)
{
    const solution *file = &graded->file;
    text raw = {0}, said = {0};
    text_add(&raw, span_of_text(&file->remarks).start, file->remarks.size);
    if (file->refusal.kind) {
        word_refusal(&raw, &file->refusal, graded->name);
        text_add(&raw, "\n", raw.bytes[raw.size - 1] != '\n');
    }
    write_harmless(text_sink(&said), raw.bytes, raw.size, "\n\t");
    if (!file->refusal.kind)
        report_verdict(&said, &graded->judged, &run->style);
    char *path = report_path(run, graded->name);
    bool is_written = make_folders_for(path, NULL) && create_file(path, said.bytes, said.size);
    if (!is_written)
        complain("cannot write %s: %s", path, strerror(errno));
    free(path);
    text_free(&raw);
    text_free(&said);
    return is_written;
}

/* A solution that is nearly too slow on each of 50,000 cases would hold up the class for a day. */
static void stop_if_overdue(void *context, stage doing, size_t done, size_t total)
{
    static double began;
    const subject *tested = context;
    double most = tested->timeout * 300 > 30 ? tested->timeout * 300 : 30;
    (void)doing, (void)done, (void)total;
    began = began > 0 ? began : now();
    if (now() - began > most)
        exit(complain("it was not through its cases after %g s; give fewer with --cases", most));
}

/* The search takes in the cases that are scored, so a pass means full marks. */
static score examine(const grading *run, subject *tested, verdict *judged)
{
    runner lent = runner_of(tested);
    lent.progress = stop_if_overdue;
    finding *found = &judged->found;
    const plan *scored = run->suite.count ? &run->suite : &run->cases;
    free_finding(found);
    find_failure(&lent, &run->cases, NULL, found);
    if (run->suite.count)
        find_why(&lent, found, run->args->option[OPT_SEED].number, &judged->reason);
    if (found->outcome.kind != PASSED)
        return score_solution(&lent, scored);
    score full = {0};
    for (size_t i = 0; i < scored->count; i++)
        full.right[scored->trials[i].expected] = ++full.cases[scored->trials[i].expected];
    return full;
}

/* This runs in a worker, whose end frees what it holds. */
static void grade_file(void *context, size_t job, text *result)
{
    const grading *run = context;
    const submission *handed_in = &run->files.all[job];
    subject tested = {.timeout = parse_timeout(run->args)};
    row graded = {.name = handed_in->name, .judged.timeout = tested.timeout};
    solution *file = &graded.file;
    if (handed_in->trouble) {
        refuse(&file->refusal, "unreadable", 0, "%s", handed_in->trouble);
    } else if (open_solution(file, handed_in->path, NULL)) {
        file->name = graded.name;
        open_workspace();
        if (!given(run->args, OPT_NO_SANDBOX))
            enter_sandbox(own_files(&run->files, handed_in),
                          file->is_markdown || file->language == language_named("go"));
        while (graded.judged.found.outcome.kind == PASSED && next_version(file, &tested)) {
            graded.counted = examine(run, &tested, &graded.judged);
            excuse_solution(file, &graded.judged.found.outcome);
        }
        close_workspace();
        describe_file(&graded.judged, file);
    }
    add_row(result, &graded, given(run->args, OPT_JSON));
    if (given(run->args, OPT_REPORTS))
        write_report(run, &graded);
}

static void print_row(void *context, size_t job, const char *result, const char *said)
{
    grading *run = context;
    text line = {0};
    if (!result) {
        row lost = {.name = run->files.all[job].name};
        span cause = find_group("error: ([^\n]*)", span_of(said));
        cause = cause.start ? cause : span_of("its test was killed");
        refuse(&lost.file.refusal, "unreadable", 0, "%.*s", (int)span_size(cause), cause.start);
        add_row(&line, &lost, given(run->args, OPT_JSON));
        if (given(run->args, OPT_REPORTS) && !write_report(run, &lost))
            run->exit_code = EXIT_TROUBLE;
        free_solution(&lost.file);
    } else if (*said) { /* its report could not be written */
        show_messages(&(text){(char *)said, strlen(said), 0});
        run->exit_code = EXIT_TROUBLE;
    }
    print("%s", result ? result : line.bytes);
    flush_output();
    text_free(&line);
}

/* Before any work, so that none is lost. */
static int check_reports(const grading *run)
{
    const char *folder = run->args->option[OPT_REPORTS].text;
    int result = 0;
    for (size_t i = 0; i < run->files.count && result == 0; i++) {
        char *path = report_path(run, run->files.all[i].name);
        struct stat status;
        if (lstat(path, &status) == 0)
            result = complain("%s exists, and no report is overwritten: give -o another folder", path);
        free(path);
    }
    char *inside = join_path(folder, ".");
    if (result == 0 && (!make_folders_for(inside, NULL) || access(inside, W_OK) != 0))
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
    string_list case_files = {0};
    int result = find_submissions(&run.files, args);
    if (result == 0 && given(args, OPT_CASES)) {
        result = read_plan(&run.cases, &case_files, args);
    } else if (result == 0) {
        make_plan(&run.cases, args->option[OPT_SEED].number, false);
        make_suite_plan(&run.suite, args->option[OPT_SEED].number);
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
    string_list_free(&case_files);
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
