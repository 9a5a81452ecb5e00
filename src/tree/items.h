/* The items of a list, and the checks that make them a tree. Text, arrays and the streaming solver all
 * come through here, so they agree on what is valid. */
#ifndef TD_TREE_ITEMS_H
#define TD_TREE_ITEMS_H

#include "base/error.h"
#include "tree/label_set.h"
#include "tree/shape.h"

typedef struct td_items {
    td_shape shape;
    int32_t *labels; /* of the nodes from rank `first_kept` on */
    size_t capacity;
    uint32_t first_kept;
    td_label_set seen;
    td_layout layout;
    int32_t culprit; /* the label that td_items_check refused */
    bool avx2;
} td_items;

/* The items added since some point. */
typedef struct td_batch {
    uint64_t slot; /* of the first item */
    uint32_t rank; /* of the first node */
    int32_t largest;
} td_batch;

void td_items_clear(td_items *items);
void td_items_free(td_items *items);

/* Makes room for `more` items. */
bool td_items_reserve(td_items *items, size_t more);

static inline bool td_is_level_order(td_layout layout)
{
    return layout == TD_LAYOUT_DEFAULT || layout == TD_LAYOUT_LEVEL;
}

static inline bool td_is_layout(td_layout layout)
{
    return td_is_level_order(layout) || layout == TD_LAYOUT_HEAP || layout == TD_LAYOUT_PREORDER;
}

/* Where the label of that rank is, or goes. */
static inline int32_t *td_items_label(const td_items *items, uint32_t rank)
{
    return items->labels + (rank - items->first_kept);
}

/* Adds a label, or TD_NONE for a hole, to a batch. There must be room. */
void td_items_push(td_items *items, td_batch *batch, int32_t item);

/* Looks for the first repeated label or orphan in a batch. It stores the slot at
 * fault and leaves the error's position to the caller. */
td_status td_items_check(td_items *items, const td_batch *batch, uint64_t *slot, td_error *error);

/* Appends a part of the list that was read on its own. Neither may have labels kept. Returns false, and changes
 * nothing, unless the whole is surely sound. */
bool td_items_append(td_items *items, const td_items *more);

/* For a whole list with an orphan: the other layout that it fits, or TD_LAYOUT_DEFAULT. */
td_layout td_items_other_layout(const td_items *items);

/* Adds to the orphan's error that the list fits that layout. */
void td_items_suggest_layout(const td_items *items, td_error *error);

#endif
