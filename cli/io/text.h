/* What the command adds to the search's growing strings: quoting, and lists of paths or of arguments. */
#ifndef CLI_IO_TEXT_H
#define CLI_IO_TEXT_H

#include "io/output.h"

/* Someone's bytes, made fit for a message: escaped and cut short. */
typedef struct quoted {
    char text[64];
} quoted;
quoted quote(const char *string);

typedef struct string_list {
    char **items; /* ends with NULL, unless there are none */
    size_t count;
} string_list;

/* The list takes the string over, and frees it. */
void string_list_add(string_list *list, char *string);
void string_list_free(string_list *list);

#endif
