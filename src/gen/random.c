#include "gen/random.h"

#include <stdlib.h>

/* Scales 32 random bits to the bound, and draws again on the few that would tilt the odds (Lemire). */
uint32_t td_random_below(td_random *random, uint32_t bound)
{
    for (;;) {
        random->state += UINT64_C(0x9E3779B97F4A7C15);
        uint64_t scaled = (td_mix(random->state) >> 32) * bound;
        if ((uint32_t)scaled >= bound || (uint32_t)scaled >= (0 - bound) % bound)
            return (uint32_t)(scaled >> 32);
    }
}

void td_number_nodes(int32_t *labels, uint32_t n, td_random *random)
{
    for (uint32_t i = 0; i < n; i++) {
        uint32_t other = random ? td_random_below(random, i + 1) : i;
        if (other != i)
            labels[i] = labels[other];
        labels[other] = (int32_t)i + 1;
    }
}

/* Of the rotations of any row of n nodes and n + 1 holes, exactly one is a tree: the one that starts
 * where the holes first lead by the most. So a uniform row gives a uniform tree. */
static bool make_random(td_shape *shape, uint32_t n, td_random *random)
{
    uint32_t slots = 2 * n + 1, start = 0;
    td_shape row = {0};
    if (!td_shape_reserve(&row, slots))
        return false;
    int64_t most = 0;
    for (uint32_t slot = 0; slot < slots; slot++) {
        bool is_node = td_random_below(random, slots - slot) < n - row.nodes;
        td_shape_push(&row, is_node);
        int64_t lead = (int64_t)row.slots - 2 * (int64_t)row.nodes;
        start = lead > most ? slot + 1 : start;
        most = lead > most ? lead : most;
    }
    for (uint32_t slot = start, width; shape->slots < slots; slot += width) {
        slot = slot < slots ? slot : 0;
        width = TD_MIN(63, slots - TD_MAX(slot, (uint32_t)shape->slots));
        uint64_t bits = td_low_bits(td_shape_window(&row, slot), width);
        td_shape_append(shape, bits, width, td_count_bits(bits));
    }
    free(row.words);
    return true;
}

bool td_make_shape(td_shape *shape, td_gen_shape kind, uint32_t n, td_random *random)
{
    td_shape_clear(shape);
    if (!td_shape_reserve(shape, 2 * (uint64_t)n + 1))
        return false;
    if (kind == TD_SHAPE_RANDOM)
        return make_random(shape, n, random);
    /* A full top, and below it one child for each node. */
    uint32_t top = kind == TD_SHAPE_COMPLETE ? n : kind == TD_SHAPE_COMB ? 3 : 1;
    while (shape->nodes < n && shape->nodes < top)
        td_shape_push(shape, true);
    while (shape->nodes < n)
        td_shape_append(shape, td_next_side(kind, random) == TD_LEFT ? 1 : 2, 2, 1);
    return true;
}
