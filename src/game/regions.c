/* From x's children on, the slots of a level-order list come in rounds of three runs:
 *
 *     | left of x | right of x | all others | left of x | right of x | all others | ...
 *     ^ slot      ^ + left     ^ + below    ^ + all
 *
 * Each node in a run gives two slots to the same run of the next round. So counting bits gives both the
 * sizes of the regions and the next round's boundaries.
 */
#include "game/regions.h"

#include "game/verdict.h"
#include "tree/label_set.h"

/* Counts of slots or nodes, each including the one before. */
typedef struct runs {
    uint64_t left, below, all;
} runs;

TD_INLINE void finish_round(runs nodes, runs *slots, runs *total)
{
    *total = (runs){total->left + nodes.left, total->below + nodes.below, total->all + nodes.all};
    *slots = (runs){2 * nodes.left, 2 * nodes.below, 2 * nodes.all};
}

/* Deep, thin trees have millions of short rounds. This takes all that fit in one word, from a register. */
TD_INLINE uint64_t take_short_rounds(uint64_t bits, runs *slots, runs *total)
{
    uint64_t used = 0;
    if (slots->left % 2 == 0 && (~(bits ^ bits >> 1) & TD_EACH_BYTE(0x55)) == 0) {
        uint64_t rounds = 64 / (uint32_t)slots->all; /* each node has one child, so they are all alike */
        *total = (runs){total->left + rounds * slots->left / 2, total->below + rounds * slots->below / 2,
                        total->all + rounds * slots->all / 2};
        return rounds * slots->all;
    }
    while (slots->all > 0 && used + slots->all < 64) {
        runs nodes = {td_count_bits(td_low_bits(bits, slots->left)), td_count_bits(td_low_bits(bits, slots->below)),
                      td_count_bits(td_low_bits(bits, slots->all))};
        bits >>= slots->all;
        used += slots->all;
        finish_round(nodes, slots, total);
    }
    return used;
}

TD_INLINE uint64_t take_long_round(const td_shape *shape, uint64_t slot, runs *slots, runs *total)
{
    uint64_t used = slots->all;
    runs nodes = {.left = td_shape_count(shape, slot, slots->left)};
    nodes.below = nodes.left + td_shape_count(shape, slot + slots->left, slots->below - slots->left);
    nodes.all = nodes.below + td_shape_count(shape, slot + slots->below, slots->all - slots->below);
    finish_round(nodes, slots, total);
    return used;
}

/* Once a single run is left, all the remaining nodes are its own. */
TD_INLINE bool is_decided(runs slots)
{
    return slots.below == 0 || slots.left == slots.all || (slots.left == 0 && slots.below == slots.all);
}

TD_INLINE td_split split_at(const td_shape *shape, uint32_t rank)
{
    uint64_t slot = 2 * (uint64_t)rank + 1;
    uint32_t before = td_shape_count(shape, 0, slot);
    uint64_t children = td_shape_window(shape, slot), own_slot = td_shape_select(shape, 0, rank);
    td_split split = {.neighbour = {before - 1 + (children & 1), before - 1 + td_count_bits(children & 3),
                                    (uint32_t)((own_slot - (rank > 0)) / 2)}};

    runs slots = {1, 2, 2 * (uint64_t)(before - rank)}, total = {0, 0, before};
    while (!is_decided(slots))
        slot += slots.all < 64 ? take_short_rounds(td_shape_window(shape, slot), &slots, &total)
                               : take_long_round(shape, slot, &slots, &total);
    uint64_t rest = shape->nodes - total.all;
    total.left += slots.left ? rest : 0;
    total.below += slots.below ? rest : 0;

    split.size[TD_LEFT] = (uint32_t)total.left;
    split.size[TD_RIGHT] = (uint32_t)(total.below - total.left);
    split.size[TD_UP] = shape->nodes - (uint32_t)total.below - 1;
    return split;
}

TD_FOR_AVX2 static td_split split_at_avx2(const td_shape *shape, uint32_t rank)
{
    return split_at(shape, rank);
}

td_split td_split_at(const td_shape *shape, uint32_t rank, bool avx2)
{
    return avx2 ? split_at_avx2(shape, rank) : split_at(shape, rank);
}

bool td_solve_kept(const td_items *items, int32_t x, td_verdict *verdict)
{
    size_t rank = td_labels_find(items->labels, items->shape.nodes, x, items->avx2);
    if (rank == items->shape.nodes)
        return false;
    td_split split = td_split_at(&items->shape, (uint32_t)rank, items->avx2);
    int32_t neighbour[TD_WAYS];
    for (int way = 0; way < TD_WAYS; way++)
        neighbour[way] = items->labels[split.neighbour[way]];
    *verdict = td_make_verdict(x, split.size, neighbour);
    return true;
}
