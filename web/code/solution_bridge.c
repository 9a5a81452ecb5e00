/* The command's way of taking a solution out of its text, for the Worker. In the place of a language's build script
 * stands the import `load` of worker/serve.js.
 *
 * The Worker tells how a call or a top level ended by its mark ('R' if it loaded), and then what a driver would say. */
#include "solution/solution.h"
#include "solution/workspace.h"

#include <string.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("worker"), import_name(name)))
#else
#define EXPORT(name)
#define IMPORT(name)
#endif

IMPORT("load") const char *worker_load(const char *whole, const char *copy, const char *holder, const char *entry);
/* With no line, a message means that there is nothing to call, and none that the last load's own error stands. */
IMPORT("refused") void worker_refused(size_t line, const char *message);

static solution file;
static subject tested;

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

EXPORT("length") size_t bridge_length(const char *string)
{
    return strlen(string);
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
