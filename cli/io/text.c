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

void string_list_add(string_list *list, char *string)
{
    list->items = make_room(list->items, list->count + 1, sizeof *list->items);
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
