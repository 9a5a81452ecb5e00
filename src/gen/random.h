/* Random shapes and labels from SplitMix64, so that a seed means the same on every platform. */
#ifndef TD_GEN_RANDOM_H
#define TD_GEN_RANDOM_H

#include "tree/tree.h"

typedef struct td_random {
    uint64_t state;
} td_random;

static inline td_random td_random_from(uint64_t seed)
{
    return (td_random){td_mix(seed)};
}

/* Uniform from 0 to bound - 1. */
uint32_t td_random_below(td_random *random, uint32_t bound);

/* The side on which a chain of that kind goes on. */
static inline int td_next_side(td_gen_shape kind, td_random *random)
{
    bool right = kind == TD_SHAPE_RIGHT || (kind != TD_SHAPE_LEFT && td_random_below(random, 2));
    return right ? TD_RIGHT : TD_LEFT;
}

/* Stores 1..n: in order if `random` is NULL, and otherwise shuffled. */
void td_number_nodes(int32_t *labels, uint32_t n, td_random *random);

/* Replaces `shape` by one of n nodes in level order. Returns false if memory ran out. */
bool td_make_shape(td_shape *shape, td_gen_shape kind, uint32_t n, td_random *random);

#endif
