#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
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

void string_list_add(string_list *list, char *string)
{
    if ((list->count & (list->count + 1)) == 0) /* room doubles when the list and its NULL fill it */
        list->items = need(realloc(list->items, 2 * (list->count + 1) * sizeof *list->items));
    list->items[list->count++] = string;
    list->items[list->count] = NULL;
}

void string_list_free(string_list *list)
{
    while (list->count > 0)
        free(list->items[--list->count]);
    free(list->items);
    list->items = NULL;
}
