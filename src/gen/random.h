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

/* Stores 1..n: in order if `random` is NULL, and otherwise shuffled. */
void td_number_nodes(int32_t *labels, uint32_t n, td_random *random);

/* Replaces `shape` by one of n nodes in level order. Returns false if memory ran out. */
bool td_make_shape(td_shape *shape, td_gen_shape kind, uint32_t n, td_random *random);

#endif
