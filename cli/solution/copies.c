#include "solution/copies.h"

#include "solution/sandbox.h"
#include "solution/workspace.h"

#include <string.h>

/* A copy that its count of steps does not end is given up after this long. */
static const double SILENT_SECONDS = 2;

static double deadline;
static bool (*unwanted)(void);

static bool is_over(void)
{
    return now() > deadline || (unwanted && unwanted());
}

static double tell_time(void *context)
{
    (void)context;
    return is_over() ? deadline : now();
}

/* languages/common.sh says what a build script and its driver do with copies. */
static size_t screen(void *context, const text *copies, const plan *cases, const char *expected, double until,
                     bool *passed)
{
    const mending *job = context;
    const solution *file = job->file;
    text unused = {0};
    deadline = until;
    write_build_script(&file->taken, job->tested, file->path, file->named ? file->named : file->block->label);
    put_in_workspace("copies.txt", copies->bytes);
    put_in_workspace("cases.txt", cases->lines.bytes);
    setenv("TREEDUEL_COPIES", expected, 1);
    setenv("TREEDUEL_CRASHED", job->found->outcome.kind == CRASH ? "yes" : "", 1);
    bool runs = run_build_script(&file->taken, job->tested, &unused) == RUNS;
    unsetenv("TREEDUEL_COPIES");
    process *child = &job->tested->child;
    const text *marks = &child->said[STREAM_ANSWERS];
    size_t sent = 0, heard = 0;
    for (double patience = now() + SILENT_SECONDS; runs && !child->ended && now() < patience;) {
        sent += exchange(child, "\n", 1 - sent, patience);
        patience = marks->size > heard ? now() + SILENT_SECONDS : patience;
        heard = marks->size;
    }
    stop_subject(job->tested);
    text_free(&unused);
    deadline = job->deadline;
    *passed = runs && strchr(marks->bytes, 't');
    return runs ? strspn(marks->bytes, "f") : SIZE_MAX;
}

void try_copies(const solution *file, subject *tested, const plan *cases, const finding *found, bool is_unwanted(void),
                where *place)
{
    if (!can_mend(file, found))
        return;
    stop_subject(tested);
    deadline = now() + MENDING_SECONDS;
    unwanted = is_unwanted;
    const char *slash = strrchr(file->path, '/');
    char *beside[] = {format_string("%.*s.", slash ? (int)(slash - file->path) + 1 : 0, file->path), NULL};
    bool enters = !are_children_confined() && sandbox_starts();
    if (enters)
        enter_sandbox(beside, false);
    runner lent = runner_of(tested);
    lent.now = tell_time;
    end_children_when(is_over);
    find_place(&(mending){file, tested, &lent, cases, found, screen, .deadline = deadline}, place);
    end_children_when(NULL);
    stop_subject(tested);
    if (enters)
        leave_sandbox();
    free(beside[0]);
}
