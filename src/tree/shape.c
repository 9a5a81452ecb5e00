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

/* r nodes offer slots 0 to 2r, so the tree is complete at the first hole in slot 2r. Only a hole in an
 * even slot after another hole can be that one, which rules out whole words of a path at once. */
TD_INLINE uint64_t level_orphan(const td_shape *shape, uint64_t slot, uint64_t rank)
{
    const uint64_t even_slots = UINT64_C(0x5555555555555555) << slot % 2;
    for (; slot < shape->slots && slot <= 2 * rank; slot += 64) {
        uint64_t bits = td_shape_window(shape, slot);
        uint64_t suspects = slot + 64 <= 2 * rank ? 0 : ~(bits | bits << 1) & even_slots;
        if (shape->slots - slot < 64)
            suspects = td_low_bits(suspects, shape->slots - slot);
        for (; suspects; suspects &= suspects - 1) {
            unsigned offset = td_lowest_bit(suspects);
            uint64_t nodes = rank + td_count_bits(td_low_bits(bits, offset));
            if (slot + offset == 2 * nodes)
                return nodes < shape->nodes ? td_shape_select(shape, slot + offset, 0) : TD_NO_SLOT;
        }
        rank += td_count_bits(bits);
    }
    return rank < shape->nodes ? td_shape_select(shape, slot, 0) : TD_NO_SLOT;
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
