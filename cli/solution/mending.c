#include "solution/mending.h"

#include "io/harmless.h"

#include <string.h>

static dialect dialect_of(const solution *file)
{
    static const char *const names[DIALECTS] = {"python", "javascript", "c", "cpp", "java"};
    dialect which = 0;
    while (which < DIALECTS && file->language != language_named(names[which]))
        which++;
    return which;
}

bool can_mend(const solution *file, const finding *found)
{
    return found->outcome.kind != PASSED && found->outcome.kind != UNTESTABLE && !found->unrepeatable &&
           !file->refusal.kind && file->language && dialect_of(file) < DIALECTS;
}

/* The changed source goes the whole way of a file: every version is taken out, built and run. */
static size_t confirm(void *context, const char *source, const plan *cases)
{
    const mending *job = context;
    const solution *file = job->file;
    solution changed = {file->name, .language = file->language, .is_markdown = file->is_markdown, .path = file->path,
                        .named = file->named};
    text_print(&changed.source, "%s", source);
    size_t right = open_source(&changed, file->block->label) ? cases->count : 0;
    while (right == cases->count && next_version(&changed, job->tested)) {
        outcome result = run_batch(job->lent, (batch){cases->trials, cases->count, .deadline = job->deadline});
        right = result.passed;
        free_outcome(&result);
    }
    right = changed.refusal.kind || !changed.versions_run ? 0 : right;
    free_solution(&changed);
    return right;
}

void find_place(mending *job, where *place)
{
    /* What is built has the source's lines, but those of a Markdown file's prose are empty. */
    const solution *file = job->file;
    char *code = need(strdup(file->source.bytes));
    const char *built = file->taken.copy;
    for (char *line = code; *line; line += *line == '\n', built += *built == '\n') {
        size_t size = strcspn(line, "\n"), built_size = strcspn(built, "\n");
        for (size_t i = 0; i < size; i++)
            *line++ = (char)(size == built_size && built[i] != '\f' ? built[i] : ' ');
        built += built_size;
    }
    job->entry = format_string("%.*s", (int)span_size(file->taken.name), file->taken.name.start);
    workshop lent = {dialect_of(file), file->source.bytes, code,          job->entry, job->screen,
                     confirm,          job->lent,          job->deadline, job};
    find_where(&lent, job->cases, job->found, place);
    free(job->entry);
    free(code);
}

void add_where_json(text *to, const where *place)
{
    if (!place->proof)
        return;
    text_print(to, ",\"where\":{\"proof\":\"%s\",\"line\":%zu", place->proof, place->lines[0]);
    for (size_t i = 0; i < 2 && place->lines[i] && is_edit(place); i++) {
        text_print(to, "%s{\"line\":%zu,\"text\":", i ? "," : ",\"edits\":[", place->lines[i]);
        write_json_string(text_sink(to), place->mended[i].bytes, place->mended[i].size);
        text_print(to, "}");
    }
    text_print(to, is_edit(place) ? "]}" : "}");
}
