#include "args/arguments.h"
#include "grade/contents.h"
#include "grade/marking.h"
#include "grade/workers.h"
#include "solution/cases.h"
#include "solution/messages.h"
#include "solution/sandbox.h"
#include "solution/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct grading {
    const arguments *args;
    marking how;
    submissions files;
    text table;
    bool may_need_mark;
    size_t unmarked;
    int exit_code;
} grading;

/* The submission's own name and folders, inside the folder of reports. */
static char *report_path(const grading *run, const char *name)
{
    char *path = format_string("%s/%s.txt", run->args->option[OPT_REPORTS].text, name);
    for (char *up = path + strlen(run->args->option[OPT_REPORTS].text); (up = strstr(up, "/../"));)
        up[1] = up[2] = '_';
    return path;
}

/* Messages name a student's other files by their place in the store, which means nothing to anyone. */
static void drop_store(text *said)
{
    char *store = join_path(store_folder(), OWN_FOLDER);
    for (char *at = said->bytes; (at = strstr(at, store)); said->size -= strlen(store))
        memmove(at, at + strlen(store), strlen(at + strlen(store)) + 1);
    free(store);
}

static bool write_report(const grading *run, const submission *one, const text *words)
{
    char *path = given(run->args, OPT_REPORTS) ? report_path(run, one->stem) : NULL;
    bool is_written = !path || (make_folders_for(path, NULL) && create_file(path, words->bytes, words->size));
    if (!is_written)
        complain("cannot write %s: %s", path, strerror(errno));
    free(path);
    return is_written;
}

/* This runs in a worker. The result is the row, after a byte that says whether it has a score. */
static void grade_one(void *context, size_t job, text *result)
{
    const grading *run = context;
    text words = {0}, line = {0};
    row graded = mark_submission(&run->how, &run->files.all[job], &words);
    add_row(&line, &graded, given(run->args, OPT_JSON));
    drop_store(&line);
    text_print(result, "%c%s", graded.file.refusal.kind ? '-' : '+', line.bytes);
    drop_store(&words);
    write_report(run, graded.of, &words);
    close_store();
}

/* Excel takes a file for UTF-8 only if a byte-order mark says so. Programs at the end of a pipe expect none. */
static void print_line(grading *run, const char *line)
{
    if (run->may_need_mark && matches("[\x80-\xFF]", span_of(line)) && lseek(STDOUT_FILENO, 0, SEEK_SET) == 0) {
        print("\xEF\xBB\xBF%s", run->table.bytes);
        run->may_need_mark = false;
    }
    text_print(&run->table, "%s", line);
    print("%s", line);
    flush_output();
}

static void print_header(grading *run)
{
    struct stat status;
    run->may_need_mark = fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0 &&
                         !(fcntl(STDOUT_FILENO, F_GETFL) & O_APPEND);
    add_csv_header(&run->table);
    print("%s", run->table.bytes);
    flush_output();
}

static void take_row(void *context, size_t job, const char *result, const char *said)
{
    grading *run = context;
    text line = {0}, words = {0};
    if (!result) {
        row lost = {.of = &run->files.all[job], .name = run->files.all[job].name};
        span cause = find_group("error: ([^\n]*)", span_of(said));
        cause = cause.start ? cause : span_of("its test was killed");
        refuse(&lost.file.refusal, "unreadable", 0, "%.*s", (int)span_size(cause), cause.start);
        add_row(&line, &lost, given(run->args, OPT_JSON));
        add_report(&words, &lost, &run->how.style);
        if (!write_report(run, lost.of, &words))
            run->exit_code = EXIT_TROUBLE;
        free_solution(&lost.file);
    } else if (*said) { /* its report could not be written */
        show_messages(&(text){(char *)said, strlen(said), 0});
        run->exit_code = EXIT_TROUBLE;
    }
    run->unmarked += !result || *result == '-';
    print_line(run, result ? result + 1 : line.bytes);
    text_free(&line);
    text_free(&words);
}

/* Before any work, so that none is lost. */
static int check_reports(const grading *run)
{
    const char *folder = run->args->option[OPT_REPORTS].text;
    int result = 0;
    for (size_t i = 0; i < run->files.count && result == 0; i++) {
        char *path = report_path(run, run->files.all[i].stem);
        struct stat status;
        if (lstat(path, &status) == 0)
            result = complain("%s exists, and no report is overwritten: give -o another folder", path);
        free(path);
    }
    char *inside = join_path(folder, ".");
    if (result == 0 && (!make_folders_for(inside, NULL) || access(inside, W_OK) != 0))
        result = complain("cannot write reports into %s: %s", folder, strerror(errno));
    hide_from_sandbox(folder);
    free(inside);
    return result;
}

static int check_operands(const arguments *args)
{
    const char *named = args->option[OPT_LANGUAGE].text;
    if (args->operand_count == 0)
        usage_error(args, "grade needs a class's folder or zip, or files of solutions");
    if (named && !language_named(named))
        usage_error(args, "no language is called '%s'", quote(named).text);
    parse_timeout(args);
    for (char **operand = args->operands; *operand; operand++) {
        if (access(*operand, R_OK) != 0)
            return complain("cannot read %s: %s", *operand, strerror(errno));
        hide_from_sandbox(*operand);
    }
    if (given(args, OPT_CASES))
        hide_from_sandbox(args->option[OPT_CASES].text);
    return given(args, OPT_NO_SANDBOX) ? 0 : check_sandbox();
}

static int run_grade(const arguments *args)
{
    report_style style = {
        .language = style_asked(args).language, .look = file_style(), .show_fix = given(args, OPT_SHOW_FIX)};
    grading run = {.args = args, .how = {.args = args, .style = style}};
    string_list case_files = {0};
    int result = check_operands(args);
    result = result ? result : find_submissions(&run.files, args);
    if (result == 0 && given(args, OPT_CASES)) {
        result = read_plan(&run.how.cases, &case_files, args);
    } else if (result == 0) {
        make_plan(&run.how.cases, args->option[OPT_SEED].number, false);
        make_suite_plan(&run.how.suite, args->option[OPT_SEED].number);
    }
    if (result == 0 && given(args, OPT_REPORTS))
        result = check_reports(&run);
    if (result == 0 && !given(args, OPT_JSON))
        print_header(&run);
    if (result == 0)
        result = run_jobs(&(jobs){run.files.count, grade_one, take_row, &run});
    if (result == 0)
        note_at("treeduel", 0, 0, "%zu submission%s, of which %zu need%s a look", run.files.count,
                run.files.count == 1 ? "" : "s", run.unmarked, run.unmarked == 1 ? "s" : "");
    free_submissions(&run.files);
    free_plan(&run.how.cases);
    free_plan(&run.how.suite);
    text_free(&run.table);
    string_list_free(&case_files);
    return result ? result : run.exit_code;
}

const command_spec grade_command = {
    .name = "grade",
    .operands = "CLASS...",
    .summary = "test a class's solutions, and write a table of scores",
    .details = "CLASS is a folder or a zip, as Moodle and Canvas give it, or one student's file. Tests each submission "
               "as test does, and writes CSV with a row for each student. A pass scores 100. Otherwise the score is "
               "the share of true cases right, plus that of false cases, minus 1, so that guessing earns nothing. The "
               "code runs under bubblewrap, with no network and no sight of the others.",
    .example = "treeduel grade submissions.zip -o reports > scores.csv",
    .options = WITH(OPT_CASES) | WITH(OPT_LANGUAGE) | WITH(OPT_TIMEOUT) | WITH(OPT_SEED) | WITH(OPT_REPORTS) |
               WITH(OPT_SHOW_FIX) | WITH(OPT_NO_WHERE) | WITH(OPT_JSON) | WITH(OPT_NO_SANDBOX) | WITH(OPT_LAYOUT) |
               WITH(OPT_LANG),
    .run = run_grade,
};
