/* Running cases through the thing under test: a solution inside its driver, or a command.
 *
 * A driver reads three-line cases and answers each with one byte: t, f, or ? for anything else. Before the
 * first it writes R, so that its start-up does not count as a case's time.
 */
#ifndef CLI_RUNNER_SUBJECT_H
#define CLI_RUNNER_SUBJECT_H

#include "runner/plan.h"
#include "runner/process.h"

enum { MOST_DRIVER_WORDS = 12 };

typedef struct subject {
    char *const *command;            /* a process for each case; or NULL, */
    char *driver[MOST_DRIVER_WORDS]; /* and then one process for all */
    double timeout;
    bool unsanitized; /* C or C++, where AddressSanitizer could not be had */
    char *alias;      /* what Java's messages call the user's file, */
    const char *name; /* and what the user calls it */
    process child;
} subject;

typedef enum outcome_kind { PASSED, WRONG_ANSWER, CRASH, TIMEOUT } outcome_kind;

typedef struct outcome {
    outcome_kind kind;
    size_t passed; /* how many cases did before this one */
    char answer;   /* 't', 'f' or '?' */
    int status;    /* of a crash, as waitpid gives it */
    char *printed, *complained;
} outcome;

/* Starts the driver afresh. If it does not come up, returns false with the reason in `child`. */
bool start_driver(subject *tested);

/* Runs cases up to the first failure. A driver that passes them all stays running for the next call. */
outcome run_trials(subject *tested, const trial *trials, size_t count, bool show_progress);

/* The next cases will have a fresh process. */
void stop_subject(subject *tested);

/* What a child wrote to one stream, with the temporary files out of sight. Release it with free. */
char *said_by(const subject *tested, const process *child, int stream);

void free_outcome(outcome *result);
void free_subject(subject *tested);

#endif
