/* Arrays whose size in bytes cannot overflow. Release them with free. */
#ifndef TD_BASE_MEMORY_H
#define TD_BASE_MEMORY_H

#include <stdint.h>
#include <stdlib.h>

/* An uninitialised array, or NULL. */
void *td_array(uint64_t count, size_t size);

/* Returns the array with room for `needed` elements, or NULL with the old array intact. */
void *td_grow(void *array, size_t *capacity, uint64_t needed, size_t size);

#endif
