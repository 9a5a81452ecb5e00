#include "search/growth.h"

enum { REPEATS = 5, MOST_TRIES = 3 };

/* In seconds: for all shapes together; a call long enough to prove a square; and one too short to tell from the
 * clock's own cost. */
static const double budget = 2.8, long_call = 0.04, short_call = 2e-6;

/* Four times the nodes take 4 times as long, or 16. Caches and n log n lift the first, and a warming compiler lowers
 * the second. */
static const double clearly_linear = 5.5, most_linear = 8, least_quadratic = 10;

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
    /* One leap, as where the tree outgrows a cache, lifts two ratios, but not the whole as far as a square does. */
    if (quadratic >= 2 && last[0] >= most_linear * most_linear * last[1 - TELLING_SIZES] && last[0] >= long_call / 2)
        return QUADRATIC;
    /* On small trees a square can hide behind the rest of the work, so the largest must bear it out. */
    bool ends_linear = nodes_at(times->count - 1) > 4000 && last[0] <= most_linear * last[-2];
    return linear >= 2 && ends_linear ? LINEAR : UNKNOWN_GROWTH;
}

/* Adds the next size to a series. Blue cannot win these cases, so no solution can stop at a lucky reply. */
static outcome_kind time_next(const runner *solution, td_gen_options options, double deadline, series *times)
{
    plan single = {0};
    options.answer = TD_ANSWER_FALSE;
    must(td_make(nodes_at(times->count), 1, &options, sink_of_plan(&single), NULL));
    close_plan(&single, false);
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

/* Larger trees than need be would time the caches, and how a language grows its stack. */
static bool is_enough(const series *times)
{
    if (times->count < TELLING_SIZES || times->count == MOST_SIZES)
        return times->count == MOST_SIZES;
    const double *last = &times->seconds[times->count - 1];
    growth_class kind = classify(times);
    return (kind == QUADRATIC && last[0] >= long_call) ||
           (kind == LINEAR && nodes_at(times->count - 1) > 8000 && last[0] <= clearly_linear * last[-2]);
}

/* A series that tells nothing is taken again while it has time: a compiler that was at work in it is warm by then. */
static outcome_kind time_series(const runner *solution, td_gen_options options, double deadline, series *times)
{
    for (int tries = 1;; tries++) {
        double start = time_of(solution);
        outcome_kind ending = PASSED;
        for (times->count = 0; ending == PASSED && !is_enough(times) && time_of(solution) < deadline;)
            ending = time_next(solution, options, deadline, times);
        double end = time_of(solution);
        if (ending != PASSED || classify(times) != UNKNOWN_GROWTH || tries == MOST_TRIES || 2 * end - start > deadline)
            return ending;
    }
}

growth measure_growth(const runner *solution, uint64_t seed)
{
    static const td_gen_shape shapes[] = {[BUSHES] = TD_SHAPE_COMPLETE, [CHAINS] = TD_SHAPE_PATH};
    growth result = {.kind = solution->is_command ? UNKNOWN_GROWTH : LINEAR, .is_command = solution->is_command};
    double start = time_of(solution);
    solution->progress(solution->context, TIMING, 0, 0);
    /* Bushy trees go first: most solutions are quick on them, which leaves the chains more time. */
    for (int shape = 0; shape < GROWTH_SHAPES && result.kind != QUADRATIC && !result.is_command; shape++) {
        series *times = &result.times[shape];
        td_gen_options options = {.shape = shapes[shape], .seed = seed};
        double deadline = start + budget * (shape == BUSHES ? 0.7 : 1);
        outcome_kind ending = time_series(solution, options, deadline, times);
        if (ending != PASSED && ending != TIMEOUT) {
            result.kind = UNKNOWN_GROWTH;
            result.failed_at = nodes_at(times->count);
            break;
        }
        growth_class kind = classify(times);
        result.kind = kind > result.kind ? kind : result.kind;
    }
    return result;
}

const char *name_of_growth(growth_class kind)
{
    return kind == LINEAR ? "linear" : kind == QUADRATIC ? "quadratic" : "unknown";
}
