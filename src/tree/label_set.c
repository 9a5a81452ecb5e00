#include "tree/label_set.h"

#include "base/memory.h"

#include <string.h>

TD_INLINE bool bitmap_add(uint64_t *bitmap, uint32_t label)
{
    uint64_t word = bitmap[label / 64], marked = word | UINT64_C(1) << label % 64;
    bitmap[label / 64] = marked;
    return marked != word;
}

TD_INLINE size_t bitmap_add_all(uint64_t *bitmap, const int32_t *labels, size_t count)
{
    enum { GROUP = 8, AHEAD = 32 }; /* a large bitmap is not in the nearest caches */
    for (size_t first = 0; first < AHEAD && first < count; first++)
        td_prefetch(bitmap + (uint32_t)labels[first] / 64);
    size_t i = 0;
    for (; i + AHEAD + GROUP <= count; i += GROUP) {
        for (size_t j = 0; j < GROUP; j++) { /* a fixed count, so that it unrolls */
            td_prefetch(bitmap + (uint32_t)labels[i + j + AHEAD] / 64);
            if (!bitmap_add(bitmap, (uint32_t)labels[i + j]))
                return i + j;
        }
    }
    while (i < count && bitmap_add(bitmap, (uint32_t)labels[i]))
        i++;
    return i;
}

TD_FOR_AVX2 static size_t bitmap_add_all_avx2(uint64_t *bitmap, const int32_t *labels, size_t count)
{
    return bitmap_add_all(bitmap, labels, count);
}

/* The table's address salts the hash, so that no fixed choice of labels collides every time. */
static bool table_add(int32_t *table, size_t size, int32_t label)
{
    size_t at = (size_t)td_mix((uint64_t)label + (uintptr_t)table) & (size - 1);
    while (table[at] != TD_NONE && table[at] != label)
        at = (at + 1) & (size - 1);
    bool is_new = table[at] == TD_NONE;
    table[at] = label;
    return is_new;
}

static void table_drop(td_label_set *set)
{
    free(set->table);
    set->table = NULL;
    set->table_size = set->table_used = 0;
}

static bool table_make_room(td_label_set *set)
{
    if (set->table_used < set->table_size / 4 * 3)
        return true;
    size_t size = set->table_size ? 2 * set->table_size : 16;
    int32_t *table = td_array(size, sizeof *table);
    if (!table)
        return false;
    memset(table, 0xFF, size * sizeof *table);
    for (size_t i = 0; i < set->table_size; i++)
        if (set->table[i] != TD_NONE)
            table_add(table, size, set->table[i]);
    free(set->table);
    set->table = table;
    set->table_size = size;
    return true;
}

/* A bitmap may take a word a node. Up to 16 MiB it may take 64, which spares the common case, a shuffled
 * list whose first labels are already its largest, a slow start in the table. */
static bool bitmap_is_affordable(const td_label_set *set, size_t words)
{
    uint64_t nodes = set->count + set->credit;
    return words <= nodes + 2 || (words <= 64 * nodes && words <= (size_t)1 << 21);
}

static bool bitmap_extend(td_label_set *set, size_t words)
{
    uint64_t *bitmap = td_grow(set->bitmap, &set->capacity, words, sizeof *bitmap);
    if (!bitmap)
        return false;
    memset(bitmap + set->words, 0, (words - set->words) * sizeof *bitmap);
    set->bitmap = bitmap;
    set->words = words;
    for (size_t i = 0; i < set->table_size; i++)
        if (set->table[i] != TD_NONE)
            bitmap_add(bitmap, (uint32_t)set->table[i]);
    if (set->table)
        table_drop(set);
    return true;
}

static bool add_spread(td_label_set *set, const int32_t *labels, size_t count, size_t *added)
{
    for (*added = 0; *added < count; ++*added) {
        int32_t label = labels[*added];
        bool is_small = (size_t)label / 64 < set->words;
        if (!is_small && !table_make_room(set))
            return false;
        if (is_small ? !bitmap_add(set->bitmap, (uint32_t)label) : !table_add(set->table, set->table_size, label))
            break;
        set->table_used += !is_small;
    }
    return true;
}

bool td_label_set_add(td_label_set *set, const int32_t *labels, size_t count, int32_t largest, bool avx2, size_t *added)
{
    set->count += count;
    set->largest = TD_MAX(set->largest, largest);
    size_t words = (size_t)set->largest / 128 * 2 + 2; /* never fewer than the small labels take */
    if (words > set->words && bitmap_is_affordable(set, words) && !bitmap_extend(set, words))
        return false;
    if ((size_t)largest / 64 >= set->words)
        return add_spread(set, labels, count, added);
    if (largest < TD_SMALL_LABELS && td_labels_mark_small(labels, count, set->bitmap, avx2))
        *added = count;
    else
        *added = avx2 ? bitmap_add_all_avx2(set->bitmap, labels, count) : bitmap_add_all(set->bitmap, labels, count);
    return true;
}

bool td_label_set_merge(td_label_set *set, const td_label_set *more)
{
    if (set->table || more->table || (more->words > set->words && !bitmap_extend(set, more->words)))
        return false;
    uint64_t shared = 0;
    for (size_t i = 0, words = more->words; i < words; i++)
        shared |= set->bitmap[i] & more->bitmap[i];
    if (shared)
        return false;
    for (size_t i = 0, words = more->words; i < words; i++)
        set->bitmap[i] |= more->bitmap[i];
    set->count += more->count;
    set->largest = TD_MAX(set->largest, more->largest);
    return true;
}

void td_label_set_clear(td_label_set *set)
{
    if (set->table)
        table_drop(set);
    set->words = 0;
    set->count = set->credit = 0;
    set->largest = 0;
}

void td_label_set_free(td_label_set *set)
{
    free(set->bitmap);
    free(set->table);
}
