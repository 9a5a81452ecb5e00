#include "test/subject.h"

#include "io/output.h"
#include "io/progress.h"
#include "io/text.h"
#include "test/messages.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { START_UP_SECONDS = 30, LAST_WORDS_SECONDS = 2 };

static void launch(process *child, char *const *argv, bool is_driver)
{
    int cause = start_process(child, argv, is_driver);
    if (cause)
        exit(complain("cannot run %s: %s", argv[0], strerror(cause)));
}

void take_output(subject *tested, outcome *result)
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
    kill(child->pid, SIGTERM);
    for (double deadline = now() + LAST_WORDS_SECONDS; !child->ended && now() < deadline;)
        exchange(child, NULL, 0, deadline);
}

bool start_driver(subject *tested)
{
    process *child = &tested->child;
    const text *answers = &child->said[STREAM_ANSWERS];
    launch(child, tested->driver.paths, true);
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

static bool is_right(const trial *asked, char answer)
{
    return answer == (asked->expected ? 't' : 'f');
}

/* Cases are sent ahead of their answers, and each case's clock starts at the answer before it. */
static outcome run_in_driver(subject *tested, const trial *trials, size_t count, bool show_progress)
{
    process *child = &tested->child;
    outcome result = {.answer = '?'};
    if (child->pid == 0 && !start_driver(tested)) {
        result.kind = UNTESTABLE;
        return result;
    }
    text lines = {0}, *answers = &child->said[STREAM_ANSWERS];
    for (size_t i = 0; i < count; i++)
        text_add(&lines, trials[i].lines, trials[i].size);
    answers->size = 0;
    double deadline = now() + tested->timeout;
    for (size_t sent = 0; result.passed < count && result.kind == PASSED;) {
        if (result.passed < answers->size) {
            result.answer = answers->bytes[result.passed];
            if (is_right(&trials[result.passed], result.answer))
                result.passed++;
            else
                result.kind = result.answer == '!' ? UNTESTABLE : WRONG_ANSWER;
            deadline = now() + tested->timeout;
        } else if (child->ended || now() >= deadline) {
            result = (outcome){.kind = child->ended ? CRASH : TIMEOUT, .passed = result.passed, .answer = '?'};
        } else {
            sent += exchange(child, lines.bytes + sent, lines.size - sent, deadline);
            if (show_progress)
                progress_set(result.passed, count);
        }
    }
    if (result.kind == TIMEOUT)
        ask_where_it_hangs(child);
    text_free(&lines);
    return result;
}

static char last_word_of(const text *printed)
{
    size_t end = printed->size;
    while (end > 0 && !isalnum((unsigned char)printed->bytes[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && isalnum((unsigned char)printed->bytes[start - 1]))
        start--;
    const char *word = printed->bytes + start;
    if (end - start == strlen("true") && strncasecmp(word, "true", end - start) == 0)
        return 't';
    return end - start == strlen("false") && strncasecmp(word, "false", end - start) == 0 ? 'f' : '?';
}

static outcome run_as_commands(subject *tested, const trial *trials, size_t count, bool show_progress)
{
    process *child = &tested->child;
    for (size_t i = 0; i < count; i++) {
        launch(child, tested->command, false);
        bool in_time = run_to_end(child, trials[i].lines, trials[i].size, now() + tested->timeout);
        if (!in_time || child->status != 0)
            return (outcome){.kind = in_time ? CRASH : TIMEOUT, .passed = i, .answer = '?'};
        char answer = last_word_of(&child->said[STREAM_OUT]);
        if (!is_right(&trials[i], answer))
            return (outcome){.kind = WRONG_ANSWER, .passed = i, .answer = answer};
        if (show_progress)
            progress_set(i, count);
    }
    return (outcome){.passed = count};
}

outcome run_trials(subject *tested, const trial *trials, size_t count, bool show_progress)
{
    outcome result = (tested->command ? run_as_commands : run_in_driver)(tested, trials, count, show_progress);
    if (result.kind != PASSED) {
        stop_subject(tested);
        result.status = tested->child.status;
        take_output(tested, &result);
    }
    return result;
}

void stop_subject(subject *tested)
{
    stop_process(&tested->child);
}

void free_outcome(outcome *result)
{
    text_free(&result->printed);
    text_free(&result->complained);
}

void free_subject(subject *tested)
{
    free_process(&tested->child);
    path_list_free(&tested->driver);
}
