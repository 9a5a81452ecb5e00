/* The search, and the command's way of taking a solution out of its text, for the Worker. Both call back
 * synchronously, so they run beside the solution, and worker/serve.js lends them these imports.
 *
 * The Worker tells how a call or a top level ended by its mark ('R' if it loaded), and then what a driver would say. */
#include "search/report.h"
#include "solution/mending.h"
#include "solution/workspace.h"

#include <string.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("worker"), import_name(name)))
#else
#define EXPORT(name)
#define IMPORT(name)
#endif

/* Runs a case. Returns its answer, or else 'c' for a crash, 'h' for a hang and '!' for what is not the code's fault. */
IMPORT("ask") int worker_ask(const char *lines, size_t size);
/* Ends a batch. Returns the number under which the Worker keeps what its last case printed and threw. */
IMPORT("rest") int worker_rest(void);
IMPORT("restart") void worker_restart(void *context);
IMPORT("now") double worker_now(void *context);
IMPORT("progress") void worker_progress(void *context, stage doing, size_t done, size_t total);
IMPORT("found") void worker_found(const char *json, size_t size);
IMPORT("said") void worker_said(uint32_t language, report_part part, const char *sentences, size_t size);
/* This stands in the place of a language's build script. */
IMPORT("load") const char *worker_load(const char *whole, const char *copy, const char *holder, const char *entry);
/* With no line, a message means that there is nothing to call, and none that the last load's own error stands. */
IMPORT("refused") void worker_refused(size_t line, const char *message);
IMPORT("try_copy")
bool worker_try_copy(const char *copy, const char *holder, const char *entry, const char *lines, const char *expected);

/* Each job has an instance of its own. */
static solution file;
static subject tested;
static plan cases;
static finding found;
static why reason;
static where place;

_Noreturn void out_of_memory(void)
{
    abort();
}

const char *workspace_folder(void)
{
    return "/treeduel";
}

void write_build_script(const extract *taken, subject *last, const char *path, const char *label)
{
    (void)taken, (void)last, (void)path, (void)label;
}

attempt run_build_script(const extract *taken, subject *loaded, text *remarks)
{
    (void)remarks;
    char *holder = holder_name(taken), *entry = format_string("%.*s", (int)span_size(taken->name), taken->name.start);
    const char *ending = worker_load(taken->standalone, taken->copy, holder, entry);
    free(holder);
    free(entry);
    text_clear(&loaded->child.said[STREAM_ERR]);
    text_print(&loaded->child.said[STREAM_ERR], "%s", ending + 1);
    loaded->child.ended = *ending != 'h';
    return *ending == 'R' ? RUNS : *ending == '!' ? LACKS_SOMETHING : DOES_NOT_LOAD;
}

/* The first line names the language. */
EXPORT("open_code") void bridge_open_code(char *code)
{
    char *end = strchr(code, '\n');
    *end = '\0';
    file = (solution){.name = "", .language = language_named(code)};
    text_print(&file.source, "%s", end + 1);
    open_source(&file, code);
}

EXPORT("next_version") bool bridge_next_version(void)
{
    return next_version(&file, &tested);
}

/* `failure` is NULL, or the ending of the case that failed. */
EXPORT("refuses") bool bridge_refuses(const char *failure)
{
    if (failure) {
        outcome result = {.kind = *failure == 'c' ? CRASH : WRONG_ANSWER};
        text_print(&result.complained, "%s", failure + 1);
        excuse_solution(&file, &result);
    }
    const refusal *why = &file.refusal;
    if (why->kind)
        worker_refused(why->line, why->line || strcmp(why->kind, "no-entry") == 0 ? why->message : NULL);
    return why->kind;
}

static void run(void *context, batch *asked)
{
    (void)context;
    for (;;) {
        const trial *next = &asked->trials[asked->outcome.passed];
        char mark = (char)worker_ask(next->lines, next->size);
        bool answered = strchr("tf?", mark);
        if (!answered)
            asked->outcome.kind = mark == 'c' ? CRASH : mark == 'h' ? TIMEOUT : UNTESTABLE;
        if (!answered || !hear(asked, mark))
            break;
    }
    asked->outcome.status = worker_rest();
}

static const runner lent = {.run = run, .restart = worker_restart, .now = worker_now, .progress = worker_progress};

/* The report goes out in every language, since the visitor may change it afterwards. */
static void deliver(double timeout)
{
    text json = {0};
    text_print(&json, "{\"status\":\"%s\",\"kept\":%d", status_of(&found), found.outcome.status);
    if (found.outcome.kind != PASSED && found.outcome.kind != UNTESTABLE) {
        text_print(&json, ",\"failure\":{");
        add_failure_json(&json, &found, &reason);
        add_where_json(&json, &place);
        text_print(&json, "}");
    }
    text_print(&json, "}");
    worker_found(json.bytes, json.size);
    text_free(&json);

    for (uint32_t language = 0; td_language(language) && found.outcome.kind != UNTESTABLE; language++) {
        report said = {.language = td_language(language), .timeout = timeout};
        word_report(&said, &found, &reason, &place);
        for (report_part part = 0; part < REPORT_PARTS; part++)
            worker_said(language, part, said.parts[part].bytes, said.parts[part].size);
        free_report(&said);
    }
}

/* Tests as the command does, with its default seed; or, unless `list` is NULL, on that one case. */
EXPORT("test") void bridge_test(const char *list, int32_t x, double timeout)
{
    free_finding(&found);
    free_plan(&cases);
    if (list) {
        td_case only = {.x = x};
        must(td_tree_from_text(list, strlen(list), TD_LAYOUT_LEVEL, &only.tree, NULL));
        make_single_plan(&cases, &only);
        td_tree_free(only.tree);
    } else {
        make_plan(&cases, 0, false);
    }
    find_failure(&lent, &cases, NULL, &found);
    if (!list)
        find_why(&lent, &found, 0, &reason);
    deliver(timeout);
}

static size_t screen(void *context, const text *copies, const plan *few, const char *expected, double deadline,
                     bool *passed)
{
    const mending *job = context;
    char *holder = holder_name(&file.taken);
    size_t failed = 0;
    for (char *copy = copies->bytes, *end; (end = strchr(copy, '\f')); copy = end + 1, failed++) {
        *end = '\0';
        if (time_of(&lent) > deadline ||
            (*passed = worker_try_copy(copy, holder, job->entry, few->lines.bytes, expected)))
            break;
    }
    free(holder);
    return failed;
}

EXPORT("find_place") void bridge_find_place(double timeout)
{
    double deadline = time_of(&lent) + 3 * MENDING_SECONDS; /* a phone is slower, and has Stop */
    if (can_mend(&file, &found))
        find_place(&(mending){&file, &tested, &lent, &cases, &found, screen, .deadline = deadline}, &place);
    deliver(timeout);
}
