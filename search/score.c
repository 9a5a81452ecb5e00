#include "search/score.h"

#include <stdlib.h>

enum { MOST_TIMEOUTS = 3 };

score score_solution(const runner *solution, const plan *cases)
{
    score counted = {0};
    char *answers = need(calloc(cases->count + 1, 1));
    solution->restart(solution->context);
    solution->progress(solution->context, SCORING, 0, 0);
    for (size_t next = 0, timeouts = 0; next < cases->count && timeouts < MOST_TIMEOUTS && !counted.untestable;) {
        batch rest = {.trials = cases->trials + next, .count = cases->count - next, .answers = answers + next};
        outcome result = run_batch(solution, rest);
        next += result.passed + 1;
        timeouts += result.kind == TIMEOUT;
        counted.untestable = result.kind == UNTESTABLE;
        free_outcome(&result);
    }
    for (size_t i = 0; i < cases->count; i++) {
        counted.cases[cases->trials[i].expected]++;
        counted.right[cases->trials[i].expected] += is_right(&cases->trials[i], answers[i]);
    }
    free(answers);
    return counted;
}

unsigned points_of(const score *counted, bool passed)
{
    /* Where no case has one of the answers, the share of the other is the score. */
    uint64_t right[2], cases[2];
    for (int answer = 0; answer < 2; answer++) {
        cases[answer] = counted->cases[answer] ? counted->cases[answer] : 1;
        right[answer] = counted->cases[answer] ? counted->right[answer] : 1;
    }
    uint64_t whole = cases[0] * cases[1], shares = right[0] * cases[1] + right[1] * cases[0];
    if (passed && shares == 2 * whole)
        return 100;
    uint64_t points = shares > whole ? (100 * (shares - whole) + whole / 2) / whole : 0;
    return points < 99 ? (unsigned)points : 99;
}
