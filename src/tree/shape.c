#include "tree/shape.h"

#include "base/memory.h"

bool td_shape_reserve(td_shape *shape, uint64_t more)
{
    uint64_t needed = (shape->slots + more) / 64 + 3;
    if (needed <= shape->capacity)
        return true;
    uint64_t *words = td_grow(shape->words, &shape->capacity, needed, sizeof *words);
    if (!words)
        return false;
    if (!shape->words)
        words[0] = 0;
    shape->words = words;
    return true;
}

/* r nodes offer slots 0 to 2r. Call 2r - s the slack at slot s: a node adds one to it, a hole takes one
 * away, and a node that finds it below zero is an orphan. This follows the slack through all eight bytes
 * of a word at once, each byte holding 128 more than its own, and marks the orphans. */
static uint64_t mark_orphans(uint64_t bits, int64_t slack)
{
    uint64_t nodes = bits - (bits >> 1 & TD_EACH_BYTE(0x55));
    nodes = (nodes & TD_EACH_BYTE(0x33)) + (nodes >> 2 & TD_EACH_BYTE(0x33));
    nodes = (nodes + (nodes >> 4)) & TD_EACH_BYTE(0x0F);
    uint64_t nodes_before = TD_EACH_BYTE(nodes) << 8, slots_before = TD_EACH_BYTE(TD_EACH_BYTE(8)) << 8;
    uint64_t slacks = TD_EACH_BYTE((uint64_t)(128 + slack)) - slots_before + 2 * nodes_before, orphans = 0;
    for (int bit = 0; bit < 8; bit++) {
        orphans |= (~slacks & TD_EACH_BYTE(0x80)) >> (7 - bit);
        slacks += 2 * (bits >> bit & TD_EACH_BYTE(1)) - TD_EACH_BYTE(1);
    }
    return orphans & bits;
}

uint64_t td_shape_level_orphan(const td_shape *shape, uint64_t slot, uint32_t rank)
{
    const uint64_t even_slots = TD_EACH_BYTE(0x55) << slot % 2;
    for (; rank < shape->nodes && 2 * (uint64_t)rank + 1 < shape->slots; slot += 64) {
        uint64_t bits = td_shape_window(shape, slot);
        int64_t slack = 2 * (int64_t)rank - (int64_t)slot;
        /* The slack first runs out at a second hole in a row, in an even slot. Paths have none. */
        bool may_run_out = slack < 0 || (slack < 64 && (~(bits | bits << 1) & even_slots));
        uint64_t orphans = may_run_out ? mark_orphans(bits, slack < 0 ? -1 : slack) : 0;
        if (orphans)
            return slot + td_lowest_bit(orphans);
        rank += td_count_bits(bits);
    }
    return TD_NO_SLOT;
}

uint64_t td_shape_heap_orphan(const td_shape *shape, uint64_t slot)
{
    for (; slot < shape->slots; slot++)
        if (slot > 0 && td_shape_has(shape, slot) && !td_shape_has(shape, (slot - 1) / 2))
            return slot;
    return TD_NO_SLOT;
}

/* The two orders part ways at the node after a left child. So they agree on a chain of right children,
 * whose last node may be a left child. */
bool td_shape_same_in_preorder(const td_shape *shape)
{
    uint64_t last = shape->nodes - 1;
    for (uint64_t rank = 0; rank < last; rank++)
        if (!td_shape_has(shape, 2 * rank))
            return false;
    return last == 0 || td_shape_count(shape, 2 * last - 1, 2) == 1;
}

/* Level order finds a parent by rank and heap order by slot: the same node until a hole comes first. */
bool td_shape_differs_as_heap(const td_shape *shape)
{
    if (shape->nodes < 2 || td_shape_heap_orphan(shape, 0) != TD_NO_SLOT)
        return false;
    uint64_t last_parent = (td_shape_select(shape, 0, shape->nodes - 1) - 1) / 2;
    return td_shape_count(shape, 0, last_parent) < last_parent;
}
