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

void td_shape_extend(td_shape *shape, const td_shape *more)
{
    td_shape whole = *shape;
    for (uint64_t word = 0; 64 * word < more->slots; word++)
        td_shape_append(&whole, more->words[word], 64, 0);
    shape->slots += more->slots;
    shape->nodes += more->nodes;
}

void td_shape_trim(td_shape *shape)
{
    uint64_t *word = shape->words + shape->slots / 64;
    word[0] = td_low_bits(word[0], shape->slots % 64);
    word[1] = 0;
}

/* After the root, slots come in pairs: the children of the next node in a queue. So a pair takes one node
 * from the queue and adds its own, and once the queue is empty every node is an orphan. This follows its
 * length through all eight bytes of a word at once, each holding 127 more, so that an empty queue clears
 * the byte's top bit. */
TD_INLINE uint64_t mark_orphans(uint64_t bits, uint64_t queued)
{
    uint64_t pairs = bits - (bits >> 1 & TD_EACH_BYTE(0x55));
    uint64_t nodes = (pairs & TD_EACH_BYTE(0x33)) + (pairs >> 2 & TD_EACH_BYTE(0x33));
    nodes = (nodes + (nodes >> 4)) & TD_EACH_BYTE(0x0F);
    uint64_t nodes_before = TD_EACH_BYTE(nodes) << 8, pairs_before = TD_EACH_BYTE(TD_EACH_BYTE(4)) << 8;
    uint64_t lengths = TD_EACH_BYTE(127 + queued) - pairs_before + nodes_before, empty = 0;
    for (int bit = 0; bit < 8; bit += 2) {
        empty |= (~lengths & TD_EACH_BYTE(0x80)) >> (7 - bit);
        lengths += (pairs >> bit & TD_EACH_BYTE(3)) - TD_EACH_BYTE(1);
    }
    return bits & (empty | (0 - empty)); /* the nodes from the first such pair on */
}

TD_INLINE uint64_t level_orphan(const td_shape *shape, uint64_t slot, uint32_t rank)
{
    /* Start at a pair: the first, or the one that `slot` is in. */
    if (slot == 0)
        rank = td_shape_has(shape, slot++);
    else if (slot % 2 == 0)
        rank -= td_shape_has(shape, --slot);
    for (; rank < shape->nodes && 2 * (uint64_t)rank + 1 < shape->slots; slot += 64) {
        uint64_t bits = td_shape_window(shape, slot), queued = rank > slot / 2 ? rank - slot / 2 : 0;
        /* Only two holes shorten the queue, and paths have no such pair. */
        bool may_run_out = queued == 0 || (queued < 32 && (~(bits | bits >> 1) & TD_EACH_BYTE(0x55)));
        uint64_t orphans = may_run_out ? mark_orphans(bits, queued) : 0;
        if (orphans)
            return slot + td_lowest_bit(orphans);
        rank += td_count_bits(bits);
    }
    return TD_NO_SLOT;
}

TD_FOR_AVX2 static uint64_t level_orphan_avx2(const td_shape *shape, uint64_t slot, uint32_t rank)
{
    return level_orphan(shape, slot, rank);
}

uint64_t td_shape_level_orphan(const td_shape *shape, uint64_t slot, uint32_t rank, bool avx2)
{
    return avx2 ? level_orphan_avx2(shape, slot, rank) : level_orphan(shape, slot, rank);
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
bool td_shape_differs_in_preorder(const td_shape *shape)
{
    if (shape->nodes < 2 || shape->slots != 2 * (uint64_t)shape->nodes + 1)
        return false;
    uint64_t last = shape->nodes - 1;
    for (uint64_t rank = 0; rank < last; rank++)
        if (!td_shape_has(shape, 2 * rank))
            return true;
    return td_shape_count(shape, 2 * last - 1, 2) != 1;
}

/* Level order finds a parent by rank and heap order by slot: the same node until a hole comes first. */
bool td_shape_differs_as_heap(const td_shape *shape)
{
    if (shape->nodes < 2 || td_shape_heap_orphan(shape, 0) != TD_NO_SLOT)
        return false;
    uint64_t last_parent = (td_shape_select(shape, 0, shape->nodes - 1) - 1) / 2;
    return td_shape_count(shape, 0, last_parent) < last_parent;
}
