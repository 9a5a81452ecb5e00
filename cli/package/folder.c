#include "package/folder.h"

#include "io/embedded.h"
#include "io/files.h"
#include "io/progress.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

/* From here on, a quadratic submission is too slow by a safe margin. */
enum { SLOW_NODES = 100000 };

/* A judge takes a submission as one file, so each gets a copy of this part in place of its #include. */
#define SHARED_PART "read_case.hpp"

typedef struct blank {
    const char *mark, *filling;
} blank;

static string_list created; /* a folder comes before what it holds */
static volatile sig_atomic_t interrupted;

static void remember_signal(int number)
{
    interrupted = number;
}

static void take_back(void)
{
    for (size_t i = created.count; i-- > 0;)
        remove(created.items[i]);
    string_list_free(&created);
}

/* Makes a file that must not exist, and its folders, or exits. It frees `name` and `content`. */
static void add_file(const folder_plan *plan, char *name, text *content)
{
    char *path = join_path(plan->folder, name);
    free(name);
    if (!make_folders_for(path, &created) || !create_file(path, content->bytes, content->size)) {
        if (errno == EEXIST)
            complain("%s exists already, and gen never overwrites a file; name another folder", path);
        else
            complain("cannot write %s: %s", path, strerror(errno));
        progress_stop();
        free(path);
        exit(EXIT_TROUBLE);
    }
    string_list_add(&created, path);
    text_free(content);
}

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
    add_file(plan, case_file(plan, name, verdict.n, "in"), &content);
    text_print(&content, verdict.outcome == TD_WIN ? "true\n" : "false\n");
    add_file(plan, case_file(plan, name, verdict.n, plan->extension), &content);
    plan->cases++;
    return !interrupted;
}

static const char *shared_part(void)
{
    const embedded_file *part = package_files;
    while (part->name && strcmp(part->name, SHARED_PART) != 0)
        part++;
    assert(part->name);
    return (const char *)part->bytes;
}

static void add_part(const folder_plan *plan, const embedded_file *part, const blank *blanks)
{
    text filled = {0};
    for (const char *at = (const char *)part->bytes, *end = at + part->size; at < end;) {
        const blank *found = blanks;
        while (found->mark && strncmp(at, found->mark, strlen(found->mark)) != 0)
            found++;
        text_add(&filled, found->mark ? found->filling : at, found->mark ? strlen(found->filling) : 1);
        at += found->mark ? strlen(found->mark) : 1;
    }
    add_file(plan, format_string("%s", part->name), &filled);
}

static void add_problem(const folder_plan *plan)
{
    numeral limit = digits_of(plan->max_n);
    /* Other data make another problem. This is a UUID of version 8, whose bits are free to choose. */
    char uuid[37];
    snprintf(uuid, sizeof uuid, "%08" PRIx32 "-1145-87d5-a%03" PRIx64 "-%012" PRIx64, plan->max_n ^ 0x7D0E1C3B,
             (plan->seed >> 48) % 4093, (plan->seed ^ 0x5EED3A91C6F2) & 0xFFFFFFFFFFFF);
    const blank blanks[] = {{"PACKAGE_MAX_N", limit.text},
                            {"PACKAGE_UUID", uuid},
                            {"#include \"" SHARED_PART "\"\n", shared_part()},
                            {NULL, NULL}};
    for (const embedded_file *part = package_files; part->name; part++)
        if (strcmp(part->name, SHARED_PART) != 0 &&
            (plan->max_n >= SLOW_NODES || !strstr(part->name, "time_limit_exceeded")))
            add_part(plan, part, blanks);
}

void write_folder(folder_plan *plan)
{
    enum { SIGNALS = 3 };
    static const int signals[SIGNALS] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction former[SIGNALS], remember = {.sa_handler = remember_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < SIGNALS; i++)
        if (sigaction(signals[i], NULL, &former[i]) == 0 && former[i].sa_handler != SIG_IGN)
            sigaction(signals[i], &remember, NULL);
    atexit(take_back);
    progress_start("generating");
    must(td_make_suite(plan->seed, plan->max_n, (td_case_sink){add_case, plan}, NULL));
    if (plan->is_package && !interrupted)
        add_problem(plan);
    progress_stop();
    if (interrupted)
        take_back();
    string_list_free(&created);
    for (int i = 0; i < SIGNALS; i++)
        sigaction(signals[i], &former[i], NULL);
    if (interrupted)
        raise(interrupted);
}
