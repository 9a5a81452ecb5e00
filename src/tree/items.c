#include "tree/items.h"

#include "base/memory.h"
#include "tree/label_set.h"

void td_items_clear(td_items *items)
{
    td_shape_clear(&items->shape);
    td_label_set_clear(&items->seen);
    items->first_kept = 0;
}

void td_items_free(td_items *items)
{
    free(items->shape.words);
    free(items->labels);
    td_label_set_free(&items->seen);
}

bool td_items_reserve(td_items *items, size_t more)
{
    uint64_t needed = (uint64_t)(items->shape.nodes - items->first_kept) + more + TD_LABELS_SLACK;
    int32_t *labels = td_grow(items->labels, &items->capacity, needed, sizeof *labels);
    if (labels)
        items->labels = labels;
    return labels && td_shape_reserve(&items->shape, more);
}

void td_items_push(td_items *items, td_batch *batch, int32_t item)
{
    *td_items_label(items, items->shape.nodes) = item;
    td_shape_push(&items->shape, item != TD_NONE);
    batch->largest = TD_MAX(batch->largest, item);
}

static uint64_t find_orphan(const td_items *items, td_layout layout, uint64_t slot, uint32_t rank)
{
    if (layout == TD_LAYOUT_HEAP)
        return td_shape_heap_orphan(&items->shape, slot);
    return td_shape_level_orphan(&items->shape, slot, rank, items->avx2);
}

td_status td_items_check(td_items *items, const td_batch *batch, uint64_t *slot, td_error *error)
{
    const td_shape *shape = &items->shape;
    const int32_t *labels = td_items_label(items, batch->rank);
    size_t count = shape->nodes - batch->rank, added = 0;
    if (!td_label_set_add(&items->seen, labels, count, batch->largest, items->avx2, &added))
        return td_fail_memory(error);

    *slot = find_orphan(items, items->layout, batch->slot, batch->rank);
    uint64_t repeat = added < count ? td_shape_select(shape, batch->slot, (uint32_t)added) : TD_NO_SLOT;
    if (repeat < *slot) {
        *slot = repeat;
        items->culprit = labels[added];
        return TD_REFUSE(error, TD_ERROR_REPEAT, TD_NOWHERE,
                         "label {label} is repeated; every node needs a label of its own", TD_DIGITS(items->culprit));
    }
    if (*slot == TD_NO_SLOT)
        return TD_OK;
    items->culprit = labels[td_shape_count(shape, batch->slot, *slot - batch->slot)];
    return TD_REFUSE(error, TD_ERROR_ORPHAN, TD_NOWHERE,
                     items->layout == TD_LAYOUT_HEAP
                         ? TD_MARK("node {node} has no parent: in heap order its parent's slot is a hole")
                         : TD_MARK("node {node} has no parent: the items before it already make a whole tree"),
                     TD_DIGITS(items->culprit));
}

bool td_items_append(td_items *items, const td_items *more)
{
    td_shape *shape = &items->shape;
    if (!td_shape_reserve(shape, more->shape.slots))
        return false;
    const td_shape before = *shape;
    td_shape_extend(shape, &more->shape);
    if (find_orphan(items, items->layout, before.slots, before.nodes) != TD_NO_SLOT ||
        !td_label_set_merge(&items->seen, &more->seen)) {
        *shape = before;
        td_shape_trim(shape);
        return false;
    }
    items->first_kept = shape->nodes;
    return true;
}

td_layout td_items_other_layout(const td_items *items)
{
    td_layout other = items->layout == TD_LAYOUT_HEAP ? TD_LAYOUT_LEVEL : TD_LAYOUT_HEAP;
    bool fits = items->layout != TD_LAYOUT_PREORDER && find_orphan(items, other, 0, 0) == TD_NO_SLOT;
    return fits ? other : TD_LAYOUT_DEFAULT;
}

void td_items_suggest_layout(const td_items *items, td_error *error)
{
    td_layout other = td_items_other_layout(items);
    if (other != TD_LAYOUT_DEFAULT)
        TD_TELL_MORE(error, other == TD_LAYOUT_HEAP ? TD_MARK("the list fits heap order")
                                                    : TD_MARK("the list fits level order"));
}
