#include "package/data.h"

#include "io/output.h"
#include "io/text.h"
#include "package/batch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct data_writer {
    const data_plan *plan;
    size_t count;
    bool failed;
} data_writer;

static char *stem_of(const data_plan *plan, const char *name, uint32_t n)
{
    static const char secret[] = "secret/";
    if (!plan->by_size || strncmp(name, secret, strlen(secret)) != 0)
        return format_string("%s%s", plan->below, name);
    name += strlen(secret);
    char size[16]; /* a large case's name starts with its size already */
    size_t length = (size_t)snprintf(size, sizeof size, "n%" PRIu32 "-", n);
    name += strncmp(name, size, length) == 0 ? length : 0;
    int digits = snprintf(NULL, 0, "%" PRIu32, plan->max_n);
    return format_string("%s%s%0*" PRIu32 "-%s", plan->below, secret, digits, n, name);
}

static bool add_with_extension(const char *stem, const char *extension, const char *bytes, size_t size)
{
    char *name = format_string("%s.%s", stem, extension);
    bool added = batch_add(name, bytes, size);
    free(name);
    return added;
}

static bool add_case(void *context, td_case made, const char *name)
{
    data_writer *writer = context;
    td_verdict verdict;
    text lines = {0};
    must(td_solve(made.tree, made.x, &verdict, NULL));
    text_add_case(&lines, &made);
    td_tree_free(made.tree);
    const char *answer = verdict.outcome == TD_WIN ? "true\n" : "false\n";
    char *stem = stem_of(writer->plan, name, verdict.n);
    writer->failed = !add_with_extension(stem, "in", lines.bytes, lines.size) ||
                     !add_with_extension(stem, writer->plan->extension, answer, strlen(answer));
    writer->count++;
    free(stem);
    text_free(&lines);
    return !writer->failed;
}

size_t add_data(const data_plan *plan)
{
    data_writer writer = {.plan = plan};
    must(td_make_suite(plan->seed, plan->max_n, (td_case_sink){add_case, &writer}, NULL));
    return writer.failed ? 0 : writer.count;
}
