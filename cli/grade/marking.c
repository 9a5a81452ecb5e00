#include "grade/marking.h"

#include "args/arguments.h"
#include "grade/contents.h"
#include "solution/cases.h"
#include "solution/copies.h"
#include "solution/sandbox.h"
#include "solution/workspace.h"

#include <string.h>

/* A solution that is nearly too slow on each of 50,000 cases would hold up the class for a day. */
static void stop_if_overdue(void *context, stage doing, size_t done, size_t total)
{
    static double began;
    const subject *tested = context;
    double most = tested->timeout * 300 > 30 ? tested->timeout * 300 : 30;
    (void)doing, (void)done, (void)total;
    began = began > 0 ? began : now();
    if (now() - began > most) {
        complain("it was not through its cases after %g s; give fewer with --cases", most);
        exit(EXIT_FAULT);
    }
}

/* The search takes in the cases that are scored, so a pass means full marks. */
static score examine(const marking *run, subject *tested, verdict *judged)
{
    runner lent = runner_of(tested);
    lent.progress = stop_if_overdue;
    finding *found = &judged->found;
    const plan *scored = run->suite.count ? &run->suite : &run->cases;
    free_finding(found);
    find_failure(&lent, &run->cases, NULL, found);
    if (run->suite.count)
        find_why(&lent, found, run->args->option[OPT_SEED].number, &judged->reason);
    if (found->outcome.kind != PASSED)
        return score_solution(&lent, scored);
    score full = {0};
    for (size_t i = 0; i < scored->count; i++)
        full.right[scored->trials[i].expected] = ++full.cases[scored->trials[i].expected];
    return full;
}

static void test_file(const marking *run, const contents *all, const char *path, row *graded)
{
    subject tested = {.timeout = graded->judged.timeout = parse_timeout(run->args)};
    solution *file = &graded->file;
    if (!open_handed_in(file, path, all->named))
        return;
    file->name = graded->name;
    open_workspace();
    enter_sandbox(all->visible.items, file->is_markdown || file->language == language_named("go"));
    while (graded->judged.found.outcome.kind == PASSED && next_version(file, &tested)) {
        graded->counted = examine(run, &tested, &graded->judged);
        excuse_solution(file, &graded->judged.found.outcome);
    }
    stop_subject(&tested);
    if (workspace_bytes() > MOST_BYTES)
        refuse(&file->refusal, "unreadable", 0, "it ran out of " OF_ROOM);
    if (run->suite.count && !given(run->args, OPT_NO_WHERE))
        try_copies(file, &tested, &run->cases, &graded->judged.found, NULL, &graded->judged.place);
    close_workspace();
    describe_file(&graded->judged, file);
}

/* Its score, or -1. */
static int mark_of(const row *graded)
{
    return graded->file.refusal.kind ? -1
                                     : (int)points_of(&graded->counted, graded->judged.found.outcome.kind == PASSED);
}

row mark_submission(const marking *run, const submission *one)
{
    contents all = {.named = run->args->option[OPT_LANGUAGE].text};
    open_workspace();
    gather_contents(&all, one);
    close_workspace();
    row untested = {.of = one, .name = one->name, .file.refusal = all.refusal}, first = untested;
    text marks = {0}, reports = {0};
    bool differ = false;
    for (size_t i = 0; i < all.paths.count && !all.refusal.kind; i++) {
        row graded = {.of = one, .name = all.names.items[i]};
        test_file(run, &all, all.paths.items[i], &graded);
        first = i == 0 ? graded : first;
        differ |= mark_of(&graded) != mark_of(&first);
        text_print(&marks, "%s%.150s: %s", i ? "; " : "", graded.name + (last_name(one->name) - one->name),
                   mark_of(&graded) < 0 ? "error" : NUMBER(mark_of(&graded)));
        text_print(&reports, "%s:\n", graded.name);
        add_report(&reports, &graded, &run->style);
        text_print(&reports, "\n");
    }
    if (differ) {
        first = untested;
        refuse(&first.file.refusal, SEVERAL, 0, "its solutions differ in score. %s", marks.bytes);
        first.file.remarks = reports;
    } else if (one->entries.count > 1 && all.paths.count > 1) { /* lc_1145_1_ann.py, lc_1145_2_bob.py */
        text_print(&first.doubt, "one student's by their names: %s", marks.bytes);
    } else if (all.best == QUOTED && strcmp(first.name, one->name) != 0) {
        text_print(&first.doubt, "no source defines the function: check that this text is the student's own");
    }
    /* A failure is the student's only if the sandbox still works. */
    if (mark_of(&first) < 100 && check_sandbox(!given(run->args, OPT_NO_SANDBOX)) != 0)
        exit(EXIT_TROUBLE);
    return first;
}
