/* The shape of a list: one bit a slot, set where the slot holds a node.
 *
 *     list   1  2  null  3  4        A node's *rank* is the number of nodes before it.
 *     slot   0  1   2    3  4        In level order, the children of the node of rank r
 *     bit    1  1   0    1  1        are in slots 2r + 1 and 2r + 2.
 *     rank   0  1        2  3
 *
 * Slots past the end count as holes.
 */
#ifndef TD_TREE_SHAPE_H
#define TD_TREE_SHAPE_H

#include "base/bits.h"

#include <stddef.h>

#define TD_NO_SLOT UINT64_MAX

typedef struct td_shape {
    uint64_t *words; /* zero from the last slot to the end of the following word */
    size_t capacity;
    uint64_t slots;
    uint32_t nodes;
} td_shape;

/* Makes room to append `more` slots. */
bool td_shape_reserve(td_shape *shape, uint64_t more);

static inline void td_shape_clear(td_shape *shape)
{
    shape->slots = 0;
    shape->nodes = 0;
    if (shape->words)
        shape->words[0] = 0;
}

/* Appends up to 64 slots, the lowest bit first. */
TD_INLINE void td_shape_append(td_shape *shape, uint64_t bits, unsigned slots, unsigned nodes)
{
    uint64_t *word = shape->words + shape->slots / 64;
    unsigned used = shape->slots % 64;
    word[0] |= bits << used;
    word[1] = bits >> 1 >> (63 - used);
    word[2] = 0;
    shape->slots += slots;
    shape->nodes += nodes;
}

static inline void td_shape_push(td_shape *shape, bool node)
{
    td_shape_append(shape, node, 1, node);
}

/* Appends another shape. There must be room. */
void td_shape_extend(td_shape *shape, const td_shape *more);

/* Clears what lies past the last slot, after `slots` was lowered. */
void td_shape_trim(td_shape *shape);

TD_INLINE bool td_shape_has(const td_shape *shape, uint64_t slot)
{
    return slot < shape->slots && (shape->words[slot / 64] >> (slot % 64) & 1);
}

/* The 64 slots from `slot` on. */
TD_INLINE uint64_t td_shape_window(const td_shape *shape, uint64_t slot)
{
    if (slot >= shape->slots)
        return 0;
    const uint64_t *word = shape->words + slot / 64;
    return word[0] >> (slot % 64) | word[1] << 1 << (63 - slot % 64);
}

/* How many of the `width` slots from `slot` on hold nodes. */
TD_INLINE uint32_t td_shape_count(const td_shape *shape, uint64_t slot, uint64_t width)
{
    uint32_t count = 0;
    for (; width >= 64; slot += 64, width -= 64)
        count += td_count_bits(td_shape_window(shape, slot));
    return count + td_count_bits(td_low_bits(td_shape_window(shape, slot), width));
}

/* The slot of the node that has `skip` other nodes between `slot` and itself. There must be one. */
TD_INLINE uint64_t td_shape_select(const td_shape *shape, uint64_t slot, uint32_t skip)
{
    uint64_t bits = td_shape_window(shape, slot);
    while (td_count_bits(bits) <= skip) {
        skip -= td_count_bits(bits);
        slot += 64;
        bits = td_shape_window(shape, slot);
    }
    unsigned offset = 0;
    for (unsigned step = 32; step; step /= 2)
        offset += td_count_bits(td_low_bits(bits, offset + step)) <= skip ? step : 0;
    return slot + offset;
}

/* The first slot from `slot` on whose node has no parent, or TD_NO_SLOT. `rank` counts the nodes before
 * `slot`, none of them an orphan. Level order and preorder have the same orphans: the nodes after the tree
 * is complete. */
uint64_t td_shape_level_orphan(const td_shape *shape, uint64_t slot, uint32_t rank, bool avx2);
uint64_t td_shape_heap_orphan(const td_shape *shape, uint64_t slot);

/* For a shape that is valid in level order: does it write every hole, as preorder does, and is it another tree then? */
bool td_shape_differs_in_preorder(const td_shape *shape);

/* For a shape that is valid in level order: is it valid in heap order too, but another tree? */
bool td_shape_differs_as_heap(const td_shape *shape);

#endif
