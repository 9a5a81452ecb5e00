/* Running cases through the thing under test: a solution inside its driver, or a command.
 *
 * A driver reads three-line cases and answers each with one byte: t, f, ? for anything else, or ! where it has
 * said on stderr that the fault is not the solution's. Before the first it writes R, so that its start-up does not
 * count as a case's time. At SIGTERM it says where the solution is, if it can, and ends. With TREEDUEL_TIMED=1
 * in its environment, it writes the processor time of the call before each answer, in microseconds: 1234t.
 */
#ifndef CLI_SOLUTION_SUBJECT_H
#define CLI_SOLUTION_SUBJECT_H

#include "io/files.h"
#include "search/runner.h"
#include "solution/process.h"

typedef struct subject {
    char *const *command; /* starts a process for each case; NULL if there is a driver */
    string_list driver;   /* the arguments that start one process for all cases */
    double timeout;
    const char *name; /* of the solution's file, as the user knows it */
    process child;
    bool is_timed; /* the driver is to say how long each call took */
} subject;

/* As start_process, but it exits with a message if it cannot. */
void launch(process *child, char *const *argv, bool is_driver);

/* Starts the driver afresh. If it does not come up, returns false with the reason in `child`. */
bool start_driver(subject *tested);

/* Lends it to the search. A driver that passes all of a batch stays running for the next. */
runner runner_of(subject *tested);

/* The next cases will have a fresh process. */
void stop_subject(subject *tested);

void free_subject(subject *tested);

#endif
