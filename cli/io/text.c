#include "io/text.h"

#include <stdio.h>
#include <string.h>

quoted quote(const char *string)
{
    enum { SHOWN = 40 };
    quoted result = {""};
    size_t used = 0;
    for (; *string && used < SHOWN; string++)
        used += (size_t)snprintf(result.text + used, sizeof result.text - used,
                                 *string >= ' ' && *string <= '~' ? "%c" : "\\x%02x", (unsigned char)*string);
    if (*string)
        memcpy(result.text + used, "...", 4);
    return result;
}
