#include "trace/recording.h"

#include "commands/lesson.h"
#include "io/progress.h"
#include "solution/copies.h"
#include "solution/workspace.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 10000 };
static const double STEP_SECONDS = 3;

const char *take_field(const char **at, const char *end)
{
    const char *field = *at < end ? *at : "";
    *at += *at < end ? strlen(field) + 1 : 0;
    return field;
}

long take_number(const char **at, const char *end)
{
    return strtol(take_field(at, end), NULL, 10);
}

static recorded_step read_step(const char *at, const char *end)
{
    recorded_step step = {.end = end};
    step.event = take_field(&at, end);
    step.json = take_field(&at, end);
    step.line = take_number(&at, end);
    step.depth = take_number(&at, end);
    step.caller = take_number(&at, end);
    step.node = take_number(&at, end);
    step.call = take_field(&at, end);
    step.variables = take_field(&at, end);
    step.kept = take_field(&at, end);
    step.mark_count = take_number(&at, end);
    step.marks = at;
    for (long field = 0; field / 3 < step.mark_count && at < end; field++)
        take_field(&at, end);
    step.says = at;
    return step;
}

/* Stands in for the recorder's last step, where the run hung outside Python's lines or ended the process. */
static recorded_step broken_off(const recording *made, bool hangs)
{
    const char *says =
        hangs ? MARK("The marked line did not finish in time.") : MARK("The marked line ended the program.");
    const recorded_step *last = &made->steps[made->count ? made->count - 1 : 0];
    return (recorded_step){.event = "broken",
                           .line = last->line,
                           .node = TD_NONE,
                           .kept = last->kept ? last->kept : "",
                           .says = says,
                           .end = says + strlen(says) + 1};
}

static void read_steps(recording *made, bool hangs)
{
    made->steps = need(calloc(MOST_STEPS + 2, sizeof *made->steps));
    for (const char *at = made->fields.bytes, *end = at + made->fields.size; made->count <= MOST_STEPS;) {
        long size = take_number(&at, end);
        if (size <= 0 || size > end - at)
            break;
        made->steps[made->count] = read_step(at, at + size);
        at += size;
        if (made->steps[made->count++].depth == 0)
            return;
    }
    made->steps[made->count] = broken_off(made, hangs);
    made->count++;
}

static void run(process *child, const td_case *what, recording *made)
{
    text asked = {0}, *answers = &child->said[STREAM_ANSWERS];
    td_verdict truth;
    must(td_solve(what->tree, what->x, &truth, NULL));
    must(td_verdict_write(&truth, text_sink(&asked), NULL));
    must(td_tree_write(what->tree, text_sink(&asked), NULL));
    text_add(&asked, "\n", 1);
    /* Before the first step, the driver builds the tree. */
    double deadline = now() + STEP_SECONDS + truth.n / 1e4;
    for (size_t sent = 0, heard = 0; !child->ended && now() < deadline; heard = answers->size) {
        sent += exchange(child, asked.bytes + sent, asked.size - sent, deadline);
        deadline = answers->size > heard ? now() + STEP_SECONDS : deadline;
    }
    text_add(&made->fields, answers->bytes, answers->size);
    read_steps(made, !child->ended);
    text_free(&asked);
}

/* Of several versions, it keeps the first that fails on the case, or else the last. */
static void run_versions(solution *file, const td_case *what, bool seeks_place, recording *made)
{
    subject tested = {.timeout = STEP_SECONDS};
    open_workspace();
    progress_start("tracing");
    while ((!made->count || has_ending(made, "right")) && next_version(file, &tested)) {
        if (file->language != language_named("python"))
            continue;
        free_recording(made);
        text_add(&made->source, file->source.bytes, file->source.size);
        run(&tested.child, what, made);
    }
    if (seeks_place && made->count && !has_ending(made, "right") && !file->refusal.kind) {
        plan cases = {0};
        runner lent = runner_of(&tested);
        make_plan(&cases, 0, false);
        stop_subject(&tested);
        find_failure(&lent, &cases, NULL, &made->judged.found);
        try_copies(file, &tested, &cases, &made->judged.found, NULL, &made->judged.place);
        free_plan(&cases);
    }
    free_subject(&tested);
    progress_stop();
    close_workspace();
}

int record_solution(const arguments *args, const td_case *what, recording *made)
{
    solution file = {0};
    if (open_solution(&file, args->option[OPT_SOLUTION].text, args->option[OPT_LANGUAGE].text) &&
        (file.is_markdown || file.language == language_named("python")))
        run_versions(&file, what, !given(args, OPT_JSON) && !given(args, OPT_NO_WHERE), made);
    show_remarks(&file);
    int result = 0;
    if (!made->count && file.refusal.kind)
        result = show_refusal(&file, false);
    else if (!made->count)
        result = complain("--solution takes Python, which %s is not. Other languages have 'treeduel test'", file.name);
    else if (file.versions_run > 1 || file.version)
        note_at(file.name, (uint64_t)made->steps[0].line, 1, "of the file's several solutions, this one is traced");
    free_solution(&file);
    return result;
}

bool has_ending(const recording *made, const char *event)
{
    return strcmp(made->steps[made->count - 1].event, event) == 0;
}

void free_recording(recording *made)
{
    text_free(&made->source);
    text_free(&made->fields);
    free(made->steps);
    free_verdict(&made->judged);
    *made = (recording){0};
}
