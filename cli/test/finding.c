#include "test/finding.h"

#include "io/progress.h"

#include <stdlib.h>
#include <string.h>

/* Making a failure smaller stops after this long, with the best so far. */
enum { PATIENCE_SECONDS = 20 };

typedef struct search {
    subject *tested;
    finding *found;
    double deadline;
} search;

/* Runs cases in a fresh process. If the last one, and no other, fails, that becomes the outcome. */
static bool last_fails(const search *state, const trial *trials, size_t count)
{
    stop_subject(state->tested);
    outcome earlier = count > 1 ? run_trials(state->tested, trials, count - 1, false) : (outcome){0}, result = {0};
    if (earlier.kind == PASSED && count > 1)
        take_output(state->tested, &earlier);
    if (earlier.kind == PASSED)
        result = run_trials(state->tested, trials + count - 1, 1, false);
    free_outcome(&earlier);
    bool fails = result.kind != PASSED && result.kind != UNTESTABLE;
    free_outcome(fails ? &state->found->outcome : &result);
    if (fails)
        state->found->outcome = result;
    return fails;
}

/* Most candidates pass, so they share a process. One that fails there must fail alone too. */
static bool candidate_fails(void *context, const td_case *candidate)
{
    const search *state = context;
    if (now() > state->deadline)
        return false;
    plan single;
    make_single_plan(&single, candidate);
    bool suspect = true;
    if (state->tested->child.pid != 0) {
        outcome shared = run_trials(state->tested, single.trials, 1, false);
        suspect = shared.kind != PASSED;
        free_outcome(&shared);
    }
    bool fails = suspect && last_fails(state, single.trials, 1);
    free_plan(fails ? &state->found->shrunk : &single);
    if (fails) {
        state->found->shrunk = single;
        state->found->failing = single.trials[0];
    }
    return fails;
}

static void shrink(search *state)
{
    const trial *failing = &state->found->failing;
    td_case smallest = {.x = failing->x};
    must(td_tree_from_text(failing->lines, failing->size, TD_LAYOUT_LEVEL, &smallest.tree, NULL));
    must(td_shrink(&smallest, candidate_fails, state, NULL));
    td_tree_free(smallest.tree);
}

/* Tries the failing case after only the earlier cases from `from` to `to`, or after all but those. */
static bool still_fails_after(const search *state, size_t from, size_t to, bool only)
{
    finding *found = state->found;
    if (now() > state->deadline)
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
static void shorten_history(const search *state)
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

static outcome run_one_by_one(subject *tested, const plan *cases, listener *listen)
{
    outcome result = {0};
    for (size_t i = 0; i < cases->count && result.kind == PASSED; i++) {
        result = run_trials(tested, &cases->trials[i], 1, false);
        result.passed += i;
        if (result.kind == PASSED) {
            take_output(tested, &result);
            listen(&cases->trials[i], &result);
            free_outcome(&result);
        }
    }
    return result;
}

static void search_once(subject *tested, const plan *cases, listener *listen, finding *found)
{
    progress_start("testing");
    found->outcome =
        listen ? run_one_by_one(tested, cases, listen) : run_trials(tested, cases->trials, cases->count, true);
    size_t passed = found->outcome.passed;
    found->tried = passed + (found->outcome.kind != PASSED);
    if (found->outcome.kind == PASSED || found->outcome.kind == UNTESTABLE)
        return;
    found->failing = cases->trials[passed];

    progress_start("shrinking");
    search state = {tested, found, 0};
    if (last_fails(&state, &found->failing, 1)) {
        state.deadline = now() + PATIENCE_SECONDS;
        /* Every smaller case has passed, and waiting out more timeouts for tidier labels is not worth it. */
        bool is_least = found->failing.n <= cases->exhaustive && found->outcome.kind == TIMEOUT;
        if (cases->exhaustive > 0 && !is_least)
            shrink(&state);
    } else if (!tested->command && passed > 0 && last_fails(&state, cases->trials, passed + 1)) {
        state.deadline = now() + PATIENCE_SECONDS;
        found->after = memcpy(need(malloc(passed * sizeof(trial))), cases->trials, passed * sizeof(trial));
        found->after_count = passed;
        shorten_history(&state);
    } else {
        found->unrepeatable = true;
        if (!listen && !tested->command)
            text_clear(&found->outcome.printed); /* it is mixed with that of other cases */
    }
}

void find_failure(subject *tested, const plan *cases, listener *listen, finding *found)
{
    search_once(tested, cases, listen, found);
    /* A timeout that does not come again was a busy machine's. */
    for (int more = 2; more > 0 && found->unrepeatable && found->outcome.kind == TIMEOUT; more--) {
        free_finding(found);
        stop_subject(tested);
        search_once(tested, cases, listen, found);
    }
}

void plan_again(plan *cases, const finding *found)
{
    *cases = (plan){0};
    for (size_t i = 0; i < found->after_count; i++)
        add_trial(cases, &found->after[i]);
    add_trial(cases, &found->failing);
}

void free_finding(finding *found)
{
    free_outcome(&found->outcome);
    free_plan(&found->shrunk);
    free(found->after);
    *found = (finding){0};
}
