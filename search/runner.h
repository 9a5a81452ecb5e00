/* What a front end lends the search, which itself knows no process, file or clock. */
#ifndef SEARCH_RUNNER_H
#define SEARCH_RUNNER_H

#include "search/plan.h"

/* UNTESTABLE is a fault that is not the solution's. */
typedef enum outcome_kind { PASSED, WRONG_ANSWER, CRASH, TIMEOUT, UNTESTABLE } outcome_kind;

typedef struct outcome {
    outcome_kind kind;
    size_t passed;            /* how many cases came before the one that ended the run */
    char answer;              /* of a wrong answer: 't', 'f', or '?' for anything else */
    int status;               /* of a crash, for the front end's own use */
    text printed, complained; /* raw, and not fit for a terminal */
} outcome;

typedef enum stage { NO_STAGE, TESTING, SHRINKING, SURVEYING, SCORING, TIMING, MENDING } stage;

/* Cases to run one after another, in one life of the solution. */
typedef struct batch {
    const trial *trials;
    size_t count;
    char *answers;   /* NULL, or room for every answer: a wrong one then does not end the run */
    double *seconds; /* NULL, or zeros that `run` replaces by the processor time of each call, if it knows that */
    double deadline; /* 0, or when the whole run becomes a timeout; `run` may heed it within a case */
    stage stage;
    const struct runner *runner;
    outcome outcome;
} batch;

typedef struct runner {
    /* Gives the solution trials[outcome.passed], and its answer to `hear`, until that returns false. If no answer
     * comes, it sets outcome.kind. Last, it adds to the outcome what was printed meanwhile. */
    void (*run)(void *context, batch *cases);
    /* The next run must find the solution freshly loaded. The search asks for this after every failure. */
    void (*restart)(void *context);
    /* In seconds. */
    double (*now)(void *context);
    /* It may come for every case. `total` is 0 where it is not known. */
    void (*progress)(void *context, stage doing, size_t done, size_t total);
    void *context;
    bool is_command; /* each case has a process of its own */
} runner;

/* For `run`: takes 't', 'f' or '?' as the next answer. Returns true if another is wanted. */
bool hear(batch *cases, char answer);

/* For the search: runs a batch, and has the solution restarted if it fails. */
outcome run_batch(const runner *solution, batch cases);

double time_of(const runner *solution);
bool is_right(const trial *asked, char answer);
void free_outcome(outcome *result);

#endif
