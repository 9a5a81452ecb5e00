/* The suite as files: NAME.in and its answer. */
#ifndef CLI_PACKAGE_DATA_H
#define CLI_PACKAGE_DATA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct data_plan {
    uint64_t seed;
    uint32_t max_n;
    const char *below;     /* "" or a folder with its slash */
    const char *extension; /* of the answers */
    bool by_size;          /* start each secret name with n, padded so that small cases sort first */
} data_plan;

/* Adds the files to the batch. Returns how many cases, or 0 on failure. */
size_t add_data(const data_plan *plan);

#endif
