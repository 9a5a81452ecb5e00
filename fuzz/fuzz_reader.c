/* Any bytes: every kernel and consumer must give the same results. The first byte picks the options, and
 * the second how the text is cut into chunks. */
#include "agree.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    td_read_options options = {.layout = (td_layout)(data[0] & 3), .override_x = data[0] & 4, .x = data[0] >> 4};
    feed input = {(const char *)data + 2, size - 2, data[1], data[0] & 8 ? 1 + data[1] % 7U : SIZE_MAX, 0};
    if (!readers_agree(input, options))
        abort();
    return 0;
}
