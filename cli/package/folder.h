/* What gen writes into a folder: the suite, alone or in a Kattis package with the files of parts/. */
#ifndef CLI_PACKAGE_FOLDER_H
#define CLI_PACKAGE_FOLDER_H

#include "io/text.h"

typedef struct folder_plan {
    const char *folder;
    bool is_package;
    uint64_t seed;
    uint32_t max_n;
    const char *extension; /* of the answers */
    size_t cases;          /* how many are written */
} folder_plan;

/* All or nothing: on a failure or an interruption it takes back all that it wrote, and exits. */
void write_folder(folder_plan *plan);

#endif
