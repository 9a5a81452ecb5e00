/* How much of a plan a solution gets right. */
#ifndef SEARCH_SCORE_H
#define SEARCH_SCORE_H

#include "search/runner.h"

typedef struct score {
    size_t right[2], cases[2]; /* by the right answer: false, then true */
    bool untestable;           /* a fault that is not the solution's ended it */
} score;

/* Starts afresh, and goes on after a crash or a timeout. A few timeouts end it, and the rest count as wrong. */
score score_solution(const runner *solution, const plan *cases);

/* 100 for a solution that passed its test and has all of these right. Otherwise 0 to 99: the share of true cases
 * right, plus that of false cases, minus 1, so that guessing earns nothing. */
unsigned points_of(const score *counted, bool passed);

#endif
