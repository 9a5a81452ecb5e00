#include "search/finding.h"

#include <stdlib.h>
#include <string.h>

/* Making a failure smaller stops after this long, with the best so far. */
static const double PATIENCE_SECONDS = 20;

typedef struct search {
    const runner *solution;
    finding *found;
    double deadline;
    bool is_running; /* the last run passed, so the next can go on without a fresh start */
} search;

static bool is_late(const search *state)
{
    return time_of(state->solution) > state->deadline;
}

static bool all_pass(const runner *solution, const trial *trials, size_t count)
{
    outcome result = run_batch(solution, (batch){.trials = trials, .count = count});
    free_outcome(&result);
    return result.kind == PASSED;
}

/* Runs cases after a fresh start. If the last one, and no other, fails, that becomes the outcome. */
static bool last_fails(search *state, const trial *trials, size_t count)
{
    const runner *solution = state->solution;
    solution->restart(solution->context);
    if (count > 1 && !all_pass(solution, trials, count - 1))
        return false;
    outcome result = run_batch(solution, (batch){.trials = trials + count - 1, .count = 1});
    state->is_running = result.kind == PASSED && !solution->is_command;
    bool fails = result.kind != PASSED && result.kind != UNTESTABLE;
    free_outcome(fails ? &state->found->outcome : &result);
    if (fails)
        state->found->outcome = result;
    return fails;
}

/* Most candidates pass, so they share a start. One that fails there must fail alone too. */
static bool candidate_fails(void *context, const td_case *candidate)
{
    search *state = context;
    if (is_late(state))
        return false;
    plan single;
    make_single_plan(&single, candidate);
    bool is_suspect = !state->is_running || !all_pass(state->solution, single.trials, 1);
    bool fails = is_suspect && last_fails(state, single.trials, 1);
    free_plan(fails ? &state->found->shrunk : &single);
    if (fails) {
        state->found->shrunk = single;
        state->found->failing = single.trials[0];
    }
    return fails;
}

static void shrink(search *state)
{
    td_case smallest = {.tree = tree_of_trial(&state->found->failing), .x = state->found->failing.x};
    must(td_shrink(&smallest, candidate_fails, state, NULL));
    td_tree_free(smallest.tree);
}

/* Tries the failing case after only the earlier cases from `from` to `to`, or after all but those. */
static bool still_fails_after(search *state, size_t from, size_t to, bool only)
{
    finding *found = state->found;
    if (is_late(state))
        return false;
    trial *fewer = need(calloc(found->tried, sizeof *fewer));
    size_t count = 0;
    for (size_t i = 0; i < found->after_count; i++)
        if ((i >= from && i < to) == only)
            fewer[count++] = found->after[i];
    fewer[count] = found->failing;
    bool fails = count > 0 && count < found->after_count && last_fails(state, fewer, count + 1);
    free(fails ? found->after : fewer);
    if (fails) {
        found->after = fewer;
        found->after_count = count;
    }
    return fails;
}

/* Delta debugging: drop ever smaller runs of the earlier cases, for as long as the failure stays. */
static void shorten_history(search *state)
{
    enum { SINGLES = 24 };
    const finding *found = state->found;
    /* One earlier case is nearly always enough, and the first that does it is the smallest. */
    for (size_t i = 0; i < found->after_count && i < SINGLES; i++)
        still_fails_after(state, i, i + 1, true);
    for (size_t run = (found->after_count + 1) / 2; found->after_count > 1; run = (run + 1) / 2) {
        for (size_t from = 0; from < found->after_count;)
            if (!still_fails_after(state, from, from + run, false))
                from += run;
        if (run == 1)
            break;
    }
}

static outcome run_one_by_one(const runner *solution, const plan *cases, listener *listen)
{
    outcome result = {0};
    for (size_t i = 0; i < cases->count && result.kind == PASSED; i++) {
        result = run_batch(solution, (batch){.trials = &cases->trials[i], .count = 1});
        result.passed += i;
        if (result.kind == PASSED) {
            listen(&cases->trials[i], &result);
            free_outcome(&result);
        }
    }
    return result;
}

static void search_once(const runner *solution, const plan *cases, listener *listen, finding *found)
{
    batch all = {.trials = cases->trials, .count = cases->count, .stage = TESTING};
    solution->progress(solution->context, TESTING, 0, 0);
    found->exhaustive = cases->exhaustive;
    found->outcome = listen ? run_one_by_one(solution, cases, listen) : run_batch(solution, all);
    size_t passed = found->outcome.passed;
    found->tried = passed + (found->outcome.kind != PASSED);
    if (found->outcome.kind == PASSED || found->outcome.kind == UNTESTABLE)
        return;
    found->failing = cases->trials[passed];

    solution->progress(solution->context, SHRINKING, 0, 0);
    search state = {.solution = solution, .found = found};
    if (last_fails(&state, &found->failing, 1)) {
        state.deadline = time_of(solution) + PATIENCE_SECONDS;
        /* Every smaller case has passed, and waiting out more timeouts for tidier labels is not worth it. */
        bool is_least = found->failing.n <= cases->exhaustive && found->outcome.kind == TIMEOUT;
        if (cases->exhaustive > 0 && !is_least)
            shrink(&state);
    } else if (!solution->is_command && passed > 0 && last_fails(&state, cases->trials, passed + 1)) {
        state.deadline = time_of(solution) + PATIENCE_SECONDS;
        found->after = memcpy(need(malloc(passed * sizeof(trial))), cases->trials, passed * sizeof(trial));
        found->after_count = passed;
        shorten_history(&state);
    } else {
        found->unrepeatable = true;
        if (!listen && !solution->is_command)
            text_clear(&found->outcome.printed); /* it is mixed with that of other cases */
    }
}

void find_failure(const runner *solution, const plan *cases, listener *listen, finding *found)
{
    search_once(solution, cases, listen, found);
    /* A timeout that does not come again was a busy machine's. */
    for (int more = 2; more > 0 && found->unrepeatable && found->outcome.kind == TIMEOUT; more--) {
        free_finding(found);
        solution->restart(solution->context);
        search_once(solution, cases, listen, found);
    }
}

const char *status_of(const finding *found)
{
    static const char *const kinds[] = {[PASSED] = "pass",
                                        [WRONG_ANSWER] = "wrong-answer",
                                        [CRASH] = "crash",
                                        [TIMEOUT] = "timeout",
                                        [UNTESTABLE] = "error"};
    return found->after ? "stale-state" : kinds[found->outcome.kind];
}

void plan_again(plan *cases, const finding *found)
{
    *cases = (plan){0};
    for (size_t i = 0; i < found->after_count; i++)
        add_trial(cases, &found->after[i]);
    add_trial(cases, &found->failing);
    close_plan(cases, false);
}

void free_finding(finding *found)
{
    free_outcome(&found->outcome);
    free_plan(&found->shrunk);
    free(found->after);
    *found = (finding){0};
}
