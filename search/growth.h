/* How a solution's processor time grows on trees beyond the judge's limits. */
#ifndef SEARCH_GROWTH_H
#define SEARCH_GROWTH_H

#include "search/runner.h"

enum { MOST_SIZES = 13, TELLING_SIZES = 5 };

/* The least time of a call on each size in turn. The last TELLING_SIZES decide. */
typedef struct series {
    double seconds[MOST_SIZES];
    size_t count;
} series;

/* 7, 15, 31 and so on. */
static inline uint32_t nodes_at(size_t step)
{
    return (8U << step) - 1;
}

/* From better to worse. */
typedef enum growth_class { NOT_MEASURED, LINEAR, UNKNOWN_GROWTH, QUADRATIC } growth_class;

enum { BUSHES, CHAINS, GROWTH_SHAPES };

typedef struct growth {
    growth_class kind;
    series times[GROWTH_SHAPES];
    uint32_t failed_at; /* 0, or the size at which it crashed or was wrong */
    bool is_command;
} growth;

/* It takes three seconds at most by the runner's clock. A command is not run, since its start would be timed too. */
growth measure_growth(const runner *solution, uint64_t seed);

growth_class classify(const series *times);

/* "linear", "quadratic" or "unknown". */
const char *name_of_growth(growth_class kind);

#endif
