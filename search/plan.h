/* The cases to try. */
#ifndef SEARCH_PLAN_H
#define SEARCH_PLAN_H

#include "search/text.h"

typedef struct trial {
    const char *lines; /* the list, n and x, each with a newline; no zero byte follows */
    size_t size;
    uint32_t n;
    int32_t x;
    uint32_t largest; /* of the three regions */
    bool expected;
    const char *file; /* where a user's own case was read, or NULL; */
    size_t place;     /* it is that file's case of this number, from 1 */
} trial;

/* Zero it to start. */
typedef struct plan {
    text lines;
    trial *trials;
    size_t count;
    uint32_t exhaustive; /* every shape and x is there up to this n; 0 for the user's own cases */
} plan;

static inline uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

/* All that `test` tries, smallest first. `few` is for a command, which takes a process for each case. */
void make_plan(plan *cases, uint64_t seed, bool few);

/* The cases of `gen --suite`, smallest first. */
void make_suite_plan(plan *cases, uint64_t seed);

/* A plan of one case. */
void make_single_plan(plan *cases, const td_case *only);

/* For any other plan: add its cases, and then close it, in their order or smallest first. */
trial *add_case(plan *cases, const td_case *what);
td_case_sink sink_of_plan(plan *cases);
void add_trial(plan *cases, const trial *copied);
void close_plan(plan *cases, bool smallest_first);

void free_plan(plan *cases);

bool is_same_case(const trial *a, const trial *b);

/* How many of a trial's bytes are its list. */
int list_size(const trial *which);

/* Its tree, to release with td_tree_free. */
td_tree *tree_of_trial(const trial *which);

#endif
