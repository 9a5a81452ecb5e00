#include "base/memory.h"

void *td_array(uint64_t count, size_t size)
{
    return count > PTRDIFF_MAX / size ? NULL : malloc(count ? (size_t)count * size : 1);
}

void *td_grow(void *array, size_t *capacity, uint64_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    /* A quarter to spare keeps growth linear, and the labels of a piped list within 5 bytes a node. */
    uint64_t count = needed + needed / 4 + 16;
    if (count > PTRDIFF_MAX / size)
        return NULL;
    void *grown = realloc(array, (size_t)count * size);
    if (grown)
        *capacity = (size_t)count;
    return grown;
}
