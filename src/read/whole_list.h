/* Reading one whole list, with every check that needs neither n nor x. */
#ifndef TD_READ_WHOLE_LIST_H
#define TD_READ_WHOLE_LIST_H

#include "read/threads/crew.h"

typedef struct td_list_reader {
    td_syntax syntax;
    td_items items;
    td_recall recall;
    td_crew *crew;      /* NULL unless threads may help */
    bool may_forget;    /* the caller needs no tree, so labels may be left to `recall` */
    bool find_extremes; /* the caller needs the next three */
    int32_t largest;
    td_place largest_place, zero_place;
    td_error fault; /* what is wrong with a list that could be read to its end; else TD_OK */
} td_list_reader;

void td_list_reader_free(td_list_reader *list);

/* Reads from an opening bracket, or from the first label of a bare list, which a table's `delimiter` may end.
 * `x` is TD_NONE if it is not known yet. An error here means that the end of the list was not found. */
td_status td_read_list(td_list_reader *list, td_cursor *cursor, int delimiter, int32_t x, td_error *error);

#endif
