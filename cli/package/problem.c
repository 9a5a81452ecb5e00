#include "package/problem.h"

#include "io/embedded.h"
#include "io/text.h"
#include "package/batch.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* From here on, a quadratic submission is too slow by a safe margin. */
enum { SLOW_NODES = 100000 };

/* A judge takes a submission as one file, so each gets a copy of this part in place of its #include. */
#define SHARED_PART "read_case.hpp"

typedef struct blank {
    const char *mark, *filling;
} blank;

static const char *shared_part(void)
{
    const embedded_file *part = package_files;
    while (part->name && strcmp(part->name, SHARED_PART) != 0)
        part++;
    assert(part->name);
    return (const char *)part->bytes;
}

static bool add_part(const embedded_file *part, const blank *blanks)
{
    text filled = {0};
    for (const char *at = (const char *)part->bytes, *end = at + part->size; at < end;) {
        const blank *found = blanks;
        while (found->mark && strncmp(at, found->mark, strlen(found->mark)) != 0)
            found++;
        text_add(&filled, found->mark ? found->filling : at, found->mark ? strlen(found->filling) : 1);
        at += found->mark ? strlen(found->mark) : 1;
    }
    bool added = batch_add(part->name, filled.bytes, filled.size);
    text_free(&filled);
    return added;
}

static bool belongs(const embedded_file *part, uint32_t max_n)
{
    return strcmp(part->name, SHARED_PART) != 0 && (max_n >= SLOW_NODES || !strstr(part->name, "time_limit_exceeded"));
}

bool add_problem(uint64_t seed, uint32_t max_n)
{
    char *limit = format_string("%" PRIu32, max_n);
    /* Other data make another problem. This is a UUID of version 8, whose bits are free to choose. */
    char *uuid = format_string("%08" PRIx32 "-1145-87d5-a%03" PRIx64 "-%012" PRIx64, max_n ^ 0x7D0E1C3B,
                               (seed >> 48) % 4093, (seed ^ 0x5EED3A91C6F2) & 0xFFFFFFFFFFFF);
    const blank blanks[] = {{"PACKAGE_MAX_N", limit},
                            {"PACKAGE_UUID", uuid},
                            {"#include \"" SHARED_PART "\"\n", shared_part()},
                            {NULL, NULL}};
    bool added = true;
    for (const embedded_file *part = package_files; part->name && added; part++)
        added = !belongs(part, max_n) || add_part(part, blanks);
    free(limit);
    free(uuid);
    return added;
}

bool is_short_name(const char *folder)
{
    char *path = realpath(folder, NULL);
    const char *name = path ? strrchr(path, '/') + 1 : "";
    bool fits = name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] == '\0';
    free(path);
    return fits;
}
