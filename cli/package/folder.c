#include "package/folder.h"

#include "io/embedded.h"
#include "package/batch.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* From here on, a quadratic submission is too slow by a safe margin. */
enum { SLOW_NODES = 100000 };

/* A judge takes a submission as one file, so each gets a copy of this part in place of its #include. */
#define SHARED_PART "read_case.hpp"

typedef struct blank {
    const char *mark, *filling;
} blank;

/* In a package each secret name starts with n, padded so that small cases sort first. */
static char *case_file(const folder_plan *plan, const char *name, uint32_t n, const char *extension)
{
    static const char secret[] = "secret/";
    if (!plan->is_package || strncmp(name, secret, strlen(secret)) != 0)
        return format_string("%s%s.%s", plan->is_package ? "data/" : "", name, extension);
    name += strlen(secret);
    char size[16]; /* a large case's name starts with its size already */
    size_t length = (size_t)snprintf(size, sizeof size, "n%" PRIu32 "-", n);
    name += strncmp(name, size, length) == 0 ? length : 0;
    return format_string("data/secret/%0*" PRIu32 "-%s.%s", (int)strlen(NUMBER(plan->max_n)), n, name, extension);
}

static bool add_case(void *context, td_case made, const char *name)
{
    folder_plan *plan = context;
    td_verdict verdict;
    text content = {0};
    must(td_solve(made.tree, made.x, &verdict, NULL));
    text_add_case(&content, &made);
    td_tree_free(made.tree);
    batch_add(case_file(plan, name, verdict.n, "in"), &content);
    text_print(&content, verdict.outcome == TD_WIN ? "true\n" : "false\n");
    batch_add(case_file(plan, name, verdict.n, plan->extension), &content);
    plan->cases++;
    return true;
}

static const char *shared_part(void)
{
    const embedded_file *part = package_files;
    while (part->name && strcmp(part->name, SHARED_PART) != 0)
        part++;
    assert(part->name);
    return (const char *)part->bytes;
}

static void add_part(const embedded_file *part, const blank *blanks)
{
    text filled = {0};
    for (const char *at = (const char *)part->bytes, *end = at + part->size; at < end;) {
        const blank *found = blanks;
        while (found->mark && strncmp(at, found->mark, strlen(found->mark)) != 0)
            found++;
        text_add(&filled, found->mark ? found->filling : at, found->mark ? strlen(found->filling) : 1);
        at += found->mark ? strlen(found->mark) : 1;
    }
    batch_add(format_string("%s", part->name), &filled);
}

static void add_problem(uint64_t seed, uint32_t max_n)
{
    numeral limit = digits_of(max_n);
    /* Other data make another problem. This is a UUID of version 8, whose bits are free to choose. */
    char uuid[37];
    snprintf(uuid, sizeof uuid, "%08" PRIx32 "-1145-87d5-a%03" PRIx64 "-%012" PRIx64, max_n ^ 0x7D0E1C3B,
             (seed >> 48) % 4093, (seed ^ 0x5EED3A91C6F2) & 0xFFFFFFFFFFFF);
    const blank blanks[] = {{"PACKAGE_MAX_N", limit.text},
                            {"PACKAGE_UUID", uuid},
                            {"#include \"" SHARED_PART "\"\n", shared_part()},
                            {NULL, NULL}};
    for (const embedded_file *part = package_files; part->name; part++)
        if (strcmp(part->name, SHARED_PART) != 0 && (max_n >= SLOW_NODES || !strstr(part->name, "time_limit_exceeded")))
            add_part(part, blanks);
}

void write_folder(folder_plan *plan)
{
    batch_start(plan->folder);
    must(td_make_suite(plan->seed, plan->max_n, (td_case_sink){add_case, plan}, NULL));
    if (plan->is_package)
        add_problem(plan->seed, plan->max_n);
    batch_end();
}
