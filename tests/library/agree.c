#include "agree.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ptrdiff_t read_at(void *context, void *buffer, size_t size, uint64_t offset)
{
    const feed *from = context;
    size_t left = offset < from->size ? from->size - (size_t)offset : 0;
    size_t piece = offset < from->first ? from->first - (size_t)offset : from->chunk;
    size = size < left ? size : left;
    size = size < piece ? size : piece;
    if (size)
        memcpy(buffer, from->text + offset, size);
    return (ptrdiff_t)size;
}

static ptrdiff_t read_next(void *context, void *buffer, size_t size)
{
    feed *from = context;
    ptrdiff_t got = read_at(from, buffer, size, from->at);
    from->at += (size_t)got;
    return got;
}

td_source feed_source(feed *from, bool is_file)
{
    from->at = 0;
    return (td_source){read_next, is_file ? read_at : NULL, from->size, from};
}

typedef struct helper {
    pthread_t id;
    void (*work)(void *argument);
    void *argument;
} helper;

static void *run_helper(void *started)
{
    ((helper *)started)->work(((helper *)started)->argument);
    return NULL;
}

static void *start_thread(void *context, void (*work)(void *argument), void *argument)
{
    helper *started = malloc(sizeof *started);
    if (!started)
        abort();
    *started = (helper){.work = work, .argument = argument};
    if (pthread_create(&started->id, NULL, run_helper, started) != 0)
        abort();
    ++*(unsigned *)context;
    return started;
}

static void join_thread(void *context, void *started)
{
    (void)context;
    if (pthread_join(((helper *)started)->id, NULL) != 0)
        abort();
    free(started);
}

td_threads real_threads(unsigned count, unsigned *started)
{
    return (td_threads){count, start_thread, join_thread, started};
}

/* Far quicker than a thread, and the same on every run. Every seventh cannot be started. */
static void *work_at_once(void *context, void (*work)(void *argument), void *argument)
{
    if (++*(unsigned *)context % 7 == 0)
        return NULL;
    work(argument);
    return argument;
}

static void join_nothing(void *context, void *handle)
{
    (void)context, (void)handle;
}

typedef enum consumer { BUILD_TREE, STREAM, AUDIT } consumer;

typedef struct result {
    td_verdict verdict;
    td_error error;
    uint64_t notes; /* a digest of all so far */
} result;

static result read_one(td_reader *reader, consumer how)
{
    result found = {.error.code = TD_OK};
    td_error error = {.code = TD_END};
    td_case built = {0};
    td_status status = how == AUDIT    ? td_read_audit(reader, 100, &error)
                       : how == STREAM ? td_read_verdict(reader, &found.verdict, &error)
                                       : td_read_case(reader, &built, &error);
    if (built.tree)
        status = td_solve(built.tree, built.x, &found.verdict, &error);
    td_tree_free(built.tree);
    if (status != TD_OK)
        found.error = error;
    return found;
}

static bool is_printable(const char *message)
{
    while (*message >= ' ' && *message <= '~')
        message++;
    return *message == '\0';
}

static void digest_note(void *context, const td_error *note)
{
    uint64_t *digest = context;
    *digest = (*digest * 1000003 + note->line) * 1000003 + note->column;
    for (const char *c = note->message; *c; c++)
        *digest = *digest * 131 + (unsigned char)*c;
    if (!is_printable(note->message))
        abort();
}

/* Reads to the end. The last result has the code TD_END.  */
static result *read_all(td_source source, td_read_options options, consumer how, td_threads threads)
{
    td_reader *reader = NULL;
    if (td_reader_new(source, &options, &reader, NULL) != TD_OK)
        return NULL;
    uint64_t notes = 0;
    td_reader_on_note(reader, digest_note, &notes);
    td_reader_use_threads(reader, threads);
    result *results = NULL;
    for (size_t count = 0; count == 0 || results[count - 1].error.code != TD_END; count++) {
        if ((count & (count - 1)) == 0)
            results = realloc(results, (2 * count + 1) * sizeof *results);
        if (!results)
            abort();
        results[count] = read_one(reader, how);
        results[count].notes = notes;
    }
    td_reader_free(reader);
    return results;
}

static void print_result(const result *found)
{
    fprintf(stderr, "code %d at %d:%d '%s', left %u, right %u, best %d\n", found->error.code, (int)found->error.line,
            (int)found->error.column, found->error.message, found->verdict.regions.left, found->verdict.regions.right,
            found->verdict.best);
}

/* The same, and each refusal fit to show. */
static bool same_results(const result *a, const result *b)
{
    for (;; a++, b++) {
        bool same = memcmp(&a->verdict, &b->verdict, sizeof a->verdict) == 0 && a->notes == b->notes &&
                    a->error.code == b->error.code && a->error.line == b->error.line &&
                    a->error.column == b->error.column && strcmp(a->error.message, b->error.message) == 0;
        if (!same || !is_printable(a->error.message) || (a->error.message[0] && a->error.column == 0)) {
            print_result(a);
            print_result(b);
            return false;
        }
        if (a->error.code == TD_END)
            return true;
    }
}

bool kernel_runs_here(td_kernel kernel)
{
    td_reader *reader = NULL;
    td_status status = td_reader_from_text("", 0, &(td_read_options){.kernel = kernel}, &reader, NULL);
    td_reader_free(reader);
    return status == TD_OK;
}

bool threads_agree(feed input, td_read_options options, td_threads threads)
{
    result *alone = read_all(feed_source(&input, true), options, STREAM, (td_threads){0});
    result *shared = read_all(feed_source(&input, true), options, STREAM, threads);
    bool agree = alone && shared && same_results(alone, shared);
    free(alone);
    free(shared);
    return agree;
}

bool readers_agree(feed input, td_read_options options)
{
    static const td_kernel kernels[] = {TD_KERNEL_AVX512, TD_KERNEL_AVX2, TD_KERNEL_PORTABLE, TD_KERNEL_NONE};
    static const struct {
        consumer how;
        bool is_file;
        unsigned threads;
    } ways[] = {{BUILD_TREE, false, 1}, {STREAM, false, 2}, {STREAM, true, 1}, {STREAM, true, 3}, {AUDIT, true, 2}};
    feed whole = {input.text, input.size, 0, SIZE_MAX, 0};
    options.kernel = TD_KERNEL_NONE;
    result *verdicts = read_all(feed_source(&whole, false), options, BUILD_TREE, (td_threads){0});
    result *audits = read_all(feed_source(&whole, false), options, AUDIT, (td_threads){0});
    bool agree = verdicts && audits;
    for (size_t kernel = 0; kernel < sizeof kernels / sizeof *kernels; kernel++) {
        options.kernel = kernels[kernel];
        for (size_t way = 0; way < sizeof ways / sizeof *ways && agree && kernel_runs_here(options.kernel); way++) {
            td_threads threads = {ways[way].threads, work_at_once, join_nothing, &(unsigned){0}};
            result *found = read_all(feed_source(&input, ways[way].is_file), options, ways[way].how, threads);
            agree = found && same_results(ways[way].how == AUDIT ? audits : verdicts, found);
            if (!agree)
                fprintf(stderr, "kernel %d, way %zu, first %zu, chunk %zu:\n%.*s\n", options.kernel, way, input.first,
                        input.chunk, (int)input.size, input.text);
            free(found);
        }
    }
    free(verdicts);
    free(audits);
    return agree;
}
