/* The labels seen so far, for finding one that repeats.
 *
 * Labels are nearly always about as large as the tree, and then each is a bit in a bitmap. Labels too
 * large for the nodes seen so far wait in a hash table, so that memory follows the number of nodes.
 */
#ifndef TD_TREE_LABEL_SET_H
#define TD_TREE_LABEL_SET_H

#include "base/bits.h"

#include <treeduel/treeduel.h>

typedef struct td_label_set {
    uint64_t *bitmap;
    size_t words, capacity;
    int32_t *table; /* open addressing, TD_NONE where free */
    size_t table_size, table_used;
    uint64_t count;
    uint64_t credit; /* labels of the same list in another set, which justify a larger bitmap */
    int32_t largest;
} td_label_set;

/* Adds labels, none above `largest`, up to the first that is there already. Sets `*added` to how many
 * were new. Returns false if memory ran out. `labels` needs TD_LABELS_SLACK after it. */
bool td_label_set_add(td_label_set *set, const int32_t *labels, size_t count, int32_t largest, bool avx2,
                      size_t *added);

/* Adds all of another set. Returns false, and adds none, if one repeats, if they are widely spread, or if
 * memory ran out. */
bool td_label_set_merge(td_label_set *set, const td_label_set *more);

void td_label_set_clear(td_label_set *set);
void td_label_set_free(td_label_set *set);

/* labels.c: loops over arrays of labels that are worth vector instructions. Each reads up to 7 past the end. */
enum { TD_LABELS_SLACK = 8, TD_SMALL_LABELS = 128 };

/* The index of a label, or `count`. */
size_t td_labels_find(const int32_t *labels, size_t count, int32_t label, bool avx2);

/* Adds labels below TD_SMALL_LABELS to a bitmap of two words, without touching memory for each. Returns
 * false and adds none if one repeats, or where there is no AVX2. */
bool td_labels_mark_small(const int32_t *labels, size_t count, uint64_t bitmap[2], bool avx2);

#endif
