/* Running cases through the thing under test: a solution inside its driver, or a command.
 *
 * A driver reads three-line cases and answers each with one byte: t, f, ? for anything else, or ! where it has
 * said on stderr that the fault is not the solution's. Before the first it writes R, so that its start-up does not
 * count as a case's time. At SIGTERM it says where the solution is, if it can, and ends.
 */
#ifndef CLI_TEST_SUBJECT_H
#define CLI_TEST_SUBJECT_H

#include "io/files.h"
#include "test/plan.h"
#include "test/process.h"

typedef struct subject {
    char *const *command; /* a process for each case; or NULL, */
    path_list driver;     /* and then the words that start one process for all */
    double timeout;
    const char *name; /* of the solution's file, as the user knows it */
    process child;
} subject;

typedef enum outcome_kind { PASSED, WRONG_ANSWER, CRASH, TIMEOUT, UNTESTABLE } outcome_kind;

typedef struct outcome {
    outcome_kind kind;
    size_t passed;            /* how many cases did before this one */
    char answer;              /* 't', 'f' or '?' */
    int status;               /* of a crash, as waitpid gives it */
    text printed, complained; /* raw: show them through write_harmless */
} outcome;

/* Starts the driver afresh. If it does not come up, returns false with the reason in `child`. */
bool start_driver(subject *tested);

/* Runs cases up to the first failure. A driver that passes them all stays running for the next call. */
outcome run_trials(subject *tested, const trial *trials, size_t count, bool show_progress);

/* The next cases will have a fresh process. */
void stop_subject(subject *tested);

/* Takes over what the subject has printed since the last call. */
void take_output(subject *tested, outcome *result);

void free_outcome(outcome *result);
void free_subject(subject *tested);

#endif
