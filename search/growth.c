#include "search/growth.h"

enum { REPEATS = 5 };

/* In seconds: for all shapes together; a call long enough to prove a square; and one too short to tell from the
 * clock's own cost. */
static const double budget = 2.8, long_call = 0.04, short_call = 2e-6;

/* Four times the nodes take 4 times as long, or 16. Caches and n log n lift the first, and a warming compiler lowers
 * the second. */
static const double most_linear = 8, least_quadratic = 10;

/* Two of the last three ratios decide, so that one disturbed figure does not. */
growth_class classify(const series *times)
{
    if (times->count < TELLING_SIZES)
        return UNKNOWN_GROWTH;
    const double *last = &times->seconds[times->count - 1];
    int linear = 0, quadratic = 0;
    for (int back = 0; back + 2 < TELLING_SIZES; back++) {
        double after = last[-back], before = last[-back - 2];
        linear += before >= short_call && after <= most_linear * before;
        quadratic += before >= short_call && after >= least_quadratic * before;
    }
    /* One leap, as where the tree outgrows a cache, lifts two ratios, but not the whole as a square does, nor as high.
     */
    if (quadratic >= 2 && last[0] >= most_linear * most_linear * last[1 - TELLING_SIZES] && last[0] >= long_call / 2)
        return QUADRATIC;
    /* On small trees a square can hide behind a call's fixed cost. */
    return linear >= 2 && nodes_at(times->count - 1) > 4000 ? LINEAR : UNKNOWN_GROWTH;
}

static bool take_case(void *single, td_case made, const char *name)
{
    (void)name;
    make_single_plan(single, &made);
    td_tree_free(made.tree);
    return true;
}

/* Adds the next size to a series. Blue cannot win these cases, so no solution can stop at a lucky reply. */
static outcome_kind time_next(const runner *solution, td_gen_options options, double deadline, series *times)
{
    plan single;
    options.answer = TD_ANSWER_FALSE;
    must(td_make(nodes_at(times->count), 1, &options, (td_case_sink){take_case, &single}, NULL));
    outcome_kind ending = PASSED;
    double least = 0, spent = 0;
    int calls = 0;
    /* What disturbs a call only makes it longer, so the least is the truest. */
    for (; calls < REPEATS && spent < 3 * long_call; calls++) {
        double seconds = 0;
        outcome result = run_batch(solution, (batch){single.trials, 1, .seconds = &seconds, .deadline = deadline});
        free_outcome(&result);
        if ((ending = result.kind) != PASSED)
            break;
        least = calls == 0 || seconds < least ? seconds : least;
        spent += seconds;
    }
    if (ending == PASSED || (ending == TIMEOUT && calls > 1))
        times->seconds[times->count++] = least;
    free_plan(&single);
    return ending;
}

/* Longer chains than need be would time how a language grows its stack. */
static bool is_enough(const series *times, int shape)
{
    growth_class kind = classify(times);
    return times->count == MOST_SIZES || (kind == QUADRATIC && times->seconds[times->count - 1] >= long_call) ||
           (kind == LINEAR && shape == CHAINS && nodes_at(times->count - 1) > 8000 &&
            times->seconds[times->count - 1] < long_call);
}

growth measure_growth(const runner *solution, uint64_t seed)
{
    static const td_gen_shape shapes[] = {[CHAINS] = TD_SHAPE_PATH, [BUSHES] = TD_SHAPE_COMPLETE};
    growth result = {.kind = UNKNOWN_GROWTH, .is_command = solution->is_command};
    double start = time_of(solution);
    solution->progress(solution->context, TIMING, 0, 0);
    for (int shape = 0; shape < GROWTH_SHAPES && !solution->is_command && !result.failed_at; shape++) {
        series *times = &result.times[shape];
        td_gen_options options = {.shape = shapes[shape], .seed = seed};
        double deadline = start + budget * (shape == CHAINS ? 0.6 : 1);
        outcome_kind ending = PASSED;
        while (ending == PASSED && !is_enough(times, shape))
            ending = time_next(solution, options, deadline, times);
        if (ending != PASSED && ending != TIMEOUT)
            result.failed_at = nodes_at(times->count);
    }
    growth_class chains = classify(&result.times[CHAINS]), bushes = classify(&result.times[BUSHES]);
    if (!result.failed_at && (chains == QUADRATIC || bushes == QUADRATIC))
        result.kind = QUADRATIC;
    else if (!result.failed_at && chains == LINEAR && bushes == LINEAR)
        result.kind = LINEAR;
    return result;
}

const char *name_of_growth(growth_class kind)
{
    return kind == LINEAR ? "linear" : kind == QUADRATIC ? "quadratic" : "unknown";
}
