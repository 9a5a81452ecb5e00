#include "runner/subject.h"

#include "output.h"
#include "progress.h"
#include "runner/workspace.h"
#include "text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { START_UP_SECONDS = 30 };

char *said_by(const subject *tested, const process *child, int stream)
{
    const text *said = &child->said[stream];
    const char *folder = workspace_folder();
    text shown = {0};
    text_add(&shown, "", 0);
    for (size_t at = 0; at < said->size;) {
        const char *here = said->bytes + at;
        if (strncmp(here, folder, strlen(folder)) == 0) {
            at += strlen(folder) + (here[strlen(folder)] == '/');
        } else if (tested->alias && strncmp(here, tested->alias, strlen(tested->alias)) == 0) {
            text_print(&shown, "%s", tested->name);
            at += strlen(tested->alias);
        } else {
            bool harmless = !iscntrl((unsigned char)*here) || *here == '\n' || *here == '\t';
            text_add(&shown, harmless ? here : "?", *here != '\r');
            at++;
        }
    }
    return shown.bytes;
}

static void launch(process *child, char *const *argv, bool is_driver)
{
    int cause = start_process(child, argv, is_driver);
    if (cause)
        exit(complain("cannot run %s: %s", argv[0], strerror(cause)));
}

bool start_driver(subject *tested)
{
    process *child = &tested->child;
    launch(child, tested->driver, true);
    double deadline = now() + START_UP_SECONDS;
    while (child->said[STREAM_ANSWERS].size == 0 && !child->ended && now() < deadline)
        exchange(child, NULL, 0, deadline);
    if (child->said[STREAM_ANSWERS].size == 0) {
        stop_process(child);
        return false;
    }
    /* What top-level example code printed says nothing about any case. */
    exchange(child, NULL, 0, 0);
    for (int stream = 0; stream < STREAMS; stream++)
        child->said[stream].size = 0;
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
        result.kind = child->ended ? CRASH : TIMEOUT;
        return result;
    }
    text lines = {0}, *answers = &child->said[STREAM_ANSWERS];
    for (size_t i = 0; i < count; i++)
        text_add(&lines, trials[i].lines, trials[i].size);
    answers->size = 0;
    double deadline = now() + tested->timeout;
    for (size_t sent = 0; result.passed < count && result.kind == PASSED;) {
        if (result.passed < answers->size) {
            if (is_right(&trials[result.passed], answers->bytes[result.passed]))
                result.passed++;
            else
                result =
                    (outcome){.kind = WRONG_ANSWER, .passed = result.passed, .answer = answers->bytes[result.passed]};
            deadline = now() + tested->timeout;
        } else if (child->ended || now() >= deadline) {
            result.kind = child->ended ? CRASH : TIMEOUT;
        } else {
            sent += exchange(child, lines.bytes + sent, lines.size - sent, deadline);
            if (show_progress)
                progress_set(result.passed, count);
        }
    }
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
        result.printed = said_by(tested, &tested->child, STREAM_OUT);
        result.complained = said_by(tested, &tested->child, STREAM_ERR);
    }
    return result;
}

void stop_subject(subject *tested)
{
    stop_process(&tested->child);
}

void free_outcome(outcome *result)
{
    free(result->printed);
    free(result->complained);
    result->printed = result->complained = NULL;
}

void free_subject(subject *tested)
{
    free_process(&tested->child);
    for (char **word = tested->driver; *word; word++)
        free(*word);
    free(tested->alias);
}
