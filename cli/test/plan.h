/* The cases to try, smallest first. */
#ifndef CLI_TEST_PLAN_H
#define CLI_TEST_PLAN_H

#include "args/command.h"
#include "io/text.h"

typedef struct trial {
    const char *lines; /* the list, n and x */
    size_t size;
    uint32_t n;
    int32_t x;
    bool expected;
} trial;

typedef struct plan {
    text lines;
    trial *trials;
    size_t count;
    uint32_t exhaustive; /* every shape and x is there up to this n; 0 for the user's own cases */
} plan;

/* `few` is for a command, which takes a process for each case. */
void make_plan(plan *cases, uint64_t seed, bool few);

/* Reads --cases. Returns 0 or an exit code. */
int read_plan(plan *cases, const arguments *args);

/* A plan of one case. */
void make_single_plan(plan *cases, const td_case *only);

/* Appends a copy, whatever its size. */
void add_trial(plan *cases, const trial *copied);

void free_plan(plan *cases);

#endif
