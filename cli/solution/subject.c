#include "solution/subject.h"

#include "io/progress.h"
#include "solution/messages.h"

#include <ctype.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

static const double START_UP_SECONDS = 30, LAST_WORDS_SECONDS = 2;

void launch(process *child, char *const *argv, bool is_driver)
{
    int cause = start_process(child, argv, is_driver);
    if (cause)
        exit(complain("cannot run %s: %s", argv[0], strerror(cause)));
}

/* Takes over what the subject has printed since the last call. */
static void take_output(subject *tested, outcome *result)
{
    text *said = tested->child.said;
    collect_waiting(&tested->child);
    text_add(&result->printed, said[STREAM_OUT].bytes, said[STREAM_OUT].size);
    if (tested->command)
        text_add(&result->complained, said[STREAM_ERR].bytes, said[STREAM_ERR].size);
    else
        add_messages(&result->complained, &said[STREAM_ERR], tested->name);
    text_clear(&said[STREAM_OUT]);
    text_clear(&said[STREAM_ERR]);
}

static void ask_where_it_hangs(process *child)
{
    ask_to_end(child);
    for (double deadline = now() + LAST_WORDS_SECONDS; !child->ended && now() < deadline;)
        exchange(child, NULL, 0, deadline);
}

bool start_driver(subject *tested)
{
    process *child = &tested->child;
    const text *answers = &child->said[STREAM_ANSWERS];
    if (tested->is_timed)
        setenv("TREEDUEL_TIMED", "1", 1);
    launch(child, tested->driver.items, true);
    unsetenv("TREEDUEL_TIMED");
    double deadline = now() + START_UP_SECONDS;
    while (answers->size == 0 && !child->ended && now() < deadline)
        exchange(child, NULL, 0, deadline);
    if (answers->bytes[0] != 'R') {
        if (answers->size == 0 && !child->ended)
            ask_where_it_hangs(child);
        stop_process(child);
        return false;
    }
    /* What the file's top level printed says nothing about any case. */
    collect_waiting(child);
    for (int stream = 0; stream < STREAMS; stream++)
        text_clear(&child->said[stream]);
    return true;
}

/* Cases are sent ahead of their answers, and each case's clock starts at the answer before it. */
static void run_in_driver(subject *tested, batch *cases)
{
    process *child = &tested->child;
    outcome *result = &cases->outcome;
    if (tested->is_timed != (cases->seconds != NULL))
        stop_process(child);
    tested->is_timed = cases->seconds != NULL;
    if (child->pid == 0 && !start_driver(tested)) {
        result->kind = UNTESTABLE;
        return;
    }
    text lines = {0}, *answers = &child->said[STREAM_ANSWERS];
    for (size_t i = 0; i < cases->count; i++)
        text_add(&lines, cases->trials[i].lines, cases->trials[i].size);
    answers->size = 0;
    double deadline = now() + tested->timeout, last = cases->deadline > 0 ? cases->deadline : DBL_MAX;
    for (size_t sent = 0, heard = 0; result->kind == PASSED;) {
        if (heard < answers->size) {
            char answer = answers->bytes[heard++];
            if (isdigit((unsigned char)answer) && cases->seconds)
                cases->seconds[result->passed] = 10 * cases->seconds[result->passed] + (answer - '0') * 1e-6;
            else if (answer == '!')
                result->kind = UNTESTABLE;
            else if (!hear(cases, answer))
                break;
            deadline = now() + tested->timeout;
        } else if (child->ended) {
            result->kind = CRASH;
        } else if (now() >= deadline || now() >= last) {
            result->kind = TIMEOUT;
            if (cases->deadline <= 0)
                ask_where_it_hangs(child);
        } else {
            sent += exchange(child, lines.bytes + sent, lines.size - sent, deadline < last ? deadline : last);
        }
    }
    text_free(&lines);
}

static char last_word_of(const text *printed)
{
    const char *end = printed->bytes + printed->size;
    while (end > printed->bytes && !isalnum((unsigned char)end[-1]))
        end--;
    span word = {end, end};
    while (word.start > printed->bytes && isalnum((unsigned char)word.start[-1]))
        word.start--;
    return (char)(matches("^[Tt][Rr][Uu][Ee]$", word) ? 't' : matches("^[Ff][Aa][Ll][Ss][Ee]$", word) ? 'f' : '?');
}

static void run_as_commands(subject *tested, batch *cases)
{
    process *child = &tested->child;
    do {
        const trial *next = &cases->trials[cases->outcome.passed];
        launch(child, tested->command, false);
        if (!run_to_end(child, next->lines, next->size, now() + tested->timeout))
            cases->outcome.kind = TIMEOUT;
        else if (child->status != 0)
            cases->outcome.kind = CRASH;
    } while (cases->outcome.kind == PASSED && hear(cases, last_word_of(&child->said[STREAM_OUT])));
}

static void run(void *context, batch *cases)
{
    subject *tested = context;
    (tested->command ? run_as_commands : run_in_driver)(tested, cases);
    if (cases->outcome.kind != PASSED)
        stop_subject(tested);
    cases->outcome.status = tested->child.status;
    take_output(tested, &cases->outcome);
}

static void restart(void *context)
{
    stop_subject(context);
}

static double tell_time(void *context)
{
    (void)context;
    return now();
}

static void show_progress(void *context, stage doing, size_t done, size_t total)
{
    static const char *const names[] = {
        [TESTING] = "testing", [SHRINKING] = "shrinking", [SURVEYING] = "surveying",
        [SCORING] = "scoring", [TIMING] = "timing",       [MENDING] = "finding the line"};
    (void)context;
    if (done == 0)
        progress_start(names[doing]);
    progress_set(done, total);
}

runner runner_of(subject *tested)
{
    return (runner){run, restart, tell_time, show_progress, tested, tested->command != NULL};
}

void stop_subject(subject *tested)
{
    stop_process(&tested->child);
}

void free_subject(subject *tested)
{
    free_process(&tested->child);
    string_list_free(&tested->driver);
}
