/* The search for the Worker. It calls back synchronously, so it runs beside the solution; worker/serve.js lends it
 * these imports. */
#include "search/report.h"

#include <stdlib.h>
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

_Noreturn void out_of_memory(void)
{
    abort();
}

static void run(void *context, batch *cases)
{
    (void)context;
    for (;;) {
        const trial *next = &cases->trials[cases->outcome.passed];
        char mark = (char)worker_ask(next->lines, next->size);
        bool answered = strchr("tf?", mark);
        if (!answered)
            cases->outcome.kind = mark == 'c' ? CRASH : mark == 'h' ? TIMEOUT : UNTESTABLE;
        if (!answered || !hear(cases, mark))
            break;
    }
    cases->outcome.status = worker_rest();
}

/* The report goes out in every language, since the visitor may change it afterwards. */
static void deliver(const finding *found, const why *reason, double timeout)
{
    text json = {0};
    text_print(&json, "{\"status\":\"%s\",\"kept\":%d", status_of(found), found->outcome.status);
    if (found->outcome.kind != PASSED && found->outcome.kind != UNTESTABLE) {
        text_print(&json, ",\"failure\":{");
        add_failure_json(&json, found, reason);
        text_print(&json, "}");
    }
    text_print(&json, "}");
    worker_found(json.bytes, json.size);
    text_free(&json);

    for (uint32_t language = 0; td_language(language) && found->outcome.kind != UNTESTABLE; language++) {
        report said = {.language = td_language(language), .timeout = timeout};
        word_report(&said, found, reason);
        for (report_part part = 0; part < REPORT_PARTS; part++)
            worker_said(language, part, said.parts[part].bytes, said.parts[part].size);
        free_report(&said);
    }
}

/* Tests as the command does, with its default seed; or, unless `list` is NULL, on that one case. */
EXPORT("test") void bridge_test(const char *list, int32_t x, double timeout)
{
    const runner solution = {.run = run, .restart = worker_restart, .now = worker_now, .progress = worker_progress};
    plan cases = {0};
    if (list) {
        td_case only = {.x = x};
        must(td_tree_from_text(list, strlen(list), TD_LAYOUT_LEVEL, &only.tree, NULL));
        make_single_plan(&cases, &only);
        td_tree_free(only.tree);
    } else {
        make_plan(&cases, 0, false);
    }
    finding found = {0};
    why reason = {0};
    find_failure(&solution, &cases, NULL, &found);
    if (!list)
        find_why(&solution, &found, 0, &reason);
    deliver(&found, &reason, timeout);
    free_why(&reason);
    free_finding(&found);
    free_plan(&cases);
}
