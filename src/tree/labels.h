/* Loops over arrays of labels that are worth vector instructions. Each reads up to 7 labels past the end. */
#ifndef TD_TREE_LABELS_H
#define TD_TREE_LABELS_H

#include "base/bits.h"

#include <stddef.h>

enum { TD_LABELS_SLACK = 8, TD_SMALL_LABELS = 128 };

/* The index of a label, or `count`. */
size_t td_labels_find(const int32_t *labels, size_t count, int32_t label, bool avx2);

/* Adds labels below TD_SMALL_LABELS to a bitmap of two words, without touching memory for each. Returns
 * false and adds none if one repeats, or where there is no AVX2. */
bool td_labels_mark_small(const int32_t *labels, size_t count, uint64_t bitmap[2], bool avx2);

#endif
