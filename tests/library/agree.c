#include "agree.h"

#include <stdio.h>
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

typedef enum consumer { BUILD_TREE, STREAM, AUDIT } consumer;

typedef struct result {
    td_verdict verdict;
    td_error error;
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

static bool same_results(td_reader *reference, consumer reference_how, td_reader *reader, consumer how)
{
    for (;;) {
        result a = read_one(reference, reference_how), b = read_one(reader, how);
        bool same = memcmp(&a.verdict, &b.verdict, sizeof a.verdict) == 0 && a.error.code == b.error.code &&
                    a.error.line == b.error.line && a.error.column == b.error.column &&
                    strcmp(a.error.message, b.error.message) == 0;
        if (!same || !is_printable(a.error.message) || (a.error.code > TD_END && a.error.column == 0)) {
            for (const result *each = &a; each; each = each == &a ? &b : NULL)
                fprintf(stderr, "code %d at %d:%d '%s', left %u, right %u, best %d\n", each->error.code,
                        (int)each->error.line, (int)each->error.column, each->error.message, each->verdict.regions.left,
                        each->verdict.regions.right, each->verdict.best);
            return false;
        }
        if (a.error.code == TD_END)
            return true;
    }
}

bool readers_agree(feed input, td_read_options options)
{
    enum { CONSUMERS = 3 };
    bool agree = true;
    for (int kernel = TD_KERNEL_AVX2; kernel <= TD_KERNEL_NONE; kernel++) {
        for (int way = 0; way < 2 * CONSUMERS && agree; way++) {
            consumer how = (consumer)(way / 2);
            td_reader *reference = NULL, *reader = NULL;
            options.kernel = TD_KERNEL_NONE;
            agree = td_reader_from_text(input.text, input.size, &options, &reference, NULL) == TD_OK;
            options.kernel = (td_kernel)kernel;
            if (td_reader_new(feed_source(&input, way % 2), &options, &reader, NULL) == TD_OK)
                agree = agree && same_results(reference, how == AUDIT ? AUDIT : BUILD_TREE, reader, how);
            else
                agree = kernel == TD_KERNEL_AVX2;
            if (!agree)
                fprintf(stderr, "kernel %d, consumer %d, file %d, first %zu, chunk %zu:\n%.*s\n", kernel, how, way % 2,
                        input.first, input.chunk, (int)input.size, input.text);
            td_reader_free(reference);
            td_reader_free(reader);
        }
    }
    return agree;
}
