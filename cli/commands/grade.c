#include "args/arguments.h"
#include "grade/contents.h"
#include "grade/marking.h"
#include "grade/workers.h"
#include "solution/cases.h"
#include "solution/sandbox.h"
#include "solution/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* It lasts to the program's end, and each worker has a copy. */
static struct {
    marking how;
    string_list case_files;
    submissions files;
    const char *reports; /* NULL, or their folder */
    text table;
    bool is_json, may_need_mark;
    size_t doubtful;
} run;

/* The submission's own name and folders, inside the folder of reports, or its row's number if that is too long. */
static char *report_path(const submission *one)
{
    bool fits = strlen(last_name(one->stem)) <= 251;
    char *path = format_string("%s/%s.txt", run.reports, fits ? one->stem : NUMBER(one - run.files.all + 1));
    for (char *up = path + strlen(run.reports); (up = strstr(up, "/../"));)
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

/* Writes its report, and adds its row to `result` after a byte that says whether it needs a look. */
static void finish(const row *graded, text *result)
{
    text words = {0};
    text_print(result, "%c", graded->file.refusal.kind || graded->doubt.size ? '?' : '.');
    add_row(result, graded, run.is_json);
    add_report(&words, graded, &run.how.style);
    drop_store(result);
    drop_store(&words);
    close_store();
    char *path = run.reports ? report_path(graded->of) : NULL;
    if (path && !(make_folders_for(path, NULL) && create_file(path, words.bytes, words.size)))
        exit(complain("cannot write the report %s: %s", path, strerror(errno)));
    free(path);
    text_free(&words);
}

static void grade_one(size_t job, text *result)
{
    row graded = mark_submission(&run.how, &run.files.all[job]);
    finish(&graded, result);
}

/* Excel takes a file for UTF-8 only if a byte-order mark says so. Programs at the end of a pipe expect none. */
static void print_line(const char *line)
{
    if (run.may_need_mark && matches("[\x80-\xFF]", span_of(line)) && lseek(STDOUT_FILENO, 0, SEEK_SET) == 0) {
        print("\xEF\xBB\xBF%s", run.table.bytes);
        run.may_need_mark = false;
    }
    text_print(&run.table, "%s", line);
    print("%s", line);
    flush_output();
}

static void print_header(void)
{
    struct stat status;
    run.may_need_mark = fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0 &&
                        !(fcntl(STDOUT_FILENO, F_GETFL) & O_APPEND);
    add_csv_header(&run.table);
    print("%s", run.table.bytes);
    flush_output();
}

static void take_row(size_t job, const char *result, const char *said)
{
    text line = {0};
    if (!result) {
        row lost = {.of = &run.files.all[job], .name = run.files.all[job].name};
        span cause = find_group("error: ([^\n]*)", span_of(said));
        cause = cause.start ? cause : span_of("its test was killed");
        refuse(&lost.file.refusal, "unreadable", 0, "%.*s", (int)span_size(cause), cause.start);
        finish(&lost, &line);
        result = line.bytes;
        free_solution(&lost.file);
    }
    run.doubtful += *result == '?';
    print_line(result + 1);
    text_free(&line);
}

/* Before any work, so that none is lost. */
static int check_reports(void)
{
    int result = 0;
    for (size_t i = 0; i < run.files.count && result == 0; i++) {
        char *path = report_path(&run.files.all[i]);
        if (lstat(path, &(struct stat){0}) == 0)
            result = complain("%s exists, and no report is overwritten: give -o another folder", path);
        free(path);
    }
    char *inside = join_path(run.reports, ".");
    if (result == 0 && (!make_folders_for(inside, NULL) || access(inside, W_OK) != 0))
        result = complain("cannot write reports into %s: %s", run.reports, strerror(errno));
    hide_from_sandbox(run.reports);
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
    return check_sandbox(!given(args, OPT_NO_SANDBOX));
}

static int run_grade(const arguments *args)
{
    run.how.args = args;
    run.how.style = (report_style){
        .language = style_asked(args).language, .look = file_style(), .show_fix = given(args, OPT_SHOW_FIX)};
    run.reports = args->option[OPT_REPORTS].text;
    run.is_json = given(args, OPT_JSON);
    if (check_operands(args) != 0 || (given(args, OPT_CASES) && read_plan(&run.how.cases, &run.case_files, args) != 0))
        return EXIT_TROUBLE;
    if (given(args, OPT_CASES)) {
        hide_from_sandbox(args->option[OPT_CASES].text);
    } else {
        make_plan(&run.how.cases, args->option[OPT_SEED].number, false);
        make_suite_plan(&run.how.suite, args->option[OPT_SEED].number);
    }
    run.files = find_submissions(args->operands);
    if (run.reports && check_reports() != 0)
        return EXIT_TROUBLE;
    if (!run.is_json)
        print_header();
    if (run_jobs(run.files.count, grade_one, take_row) != 0)
        return EXIT_TROUBLE;
    note_at("treeduel", 0, 0, "%zu submission%s, of which %zu need%s a look", run.files.count,
            run.files.count == 1 ? "" : "s", run.doubtful, run.doubtful == 1 ? "s" : "");
    return 0;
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
