#include "search/runner.h"

bool is_right(const trial *asked, char answer)
{
    return answer == (asked->expected ? 't' : 'f');
}

double time_of(const runner *solution)
{
    return solution->now(solution->context);
}

bool hear(batch *cases, char answer)
{
    outcome *result = &cases->outcome;
    if (cases->answers) {
        cases->answers[result->passed] = answer;
    } else if (!is_right(&cases->trials[result->passed], answer)) {
        result->kind = WRONG_ANSWER;
        result->answer = answer;
        return false;
    }
    result->passed++;
    if (cases->stage != NO_STAGE)
        cases->runner->progress(cases->runner->context, cases->stage, result->passed, cases->count);
    if (result->passed < cases->count && cases->deadline > 0 && time_of(cases->runner) > cases->deadline)
        result->kind = TIMEOUT;
    return result->passed < cases->count && result->kind == PASSED;
}

outcome run_batch(const runner *solution, batch cases)
{
    cases.runner = solution;
    cases.outcome = (outcome){.answer = '?'};
    if (cases.count > 0)
        solution->run(solution->context, &cases);
    if (cases.outcome.kind != PASSED)
        solution->restart(solution->context);
    return cases.outcome;
}

void free_outcome(outcome *result)
{
    text_free(&result->printed);
    text_free(&result->complained);
}
