/* Looking up the labels of a long list without keeping them.
 *
 * From a source that can be read again, only the latest window of labels is kept. A bookmark says where
 * each earlier window began, so that it can be scanned again. x comes after the list, so each window is
 * searched for a guess at x before it goes; a wrong guess only costs that second scan.
 */
#ifndef TD_READ_LIST_RECALL_H
#define TD_READ_LIST_RECALL_H

#include "read/list/syntax.h"

#define TD_NO_RANK UINT32_MAX

enum { TD_WINDOW = TD_LIMIT(16384, 4) }; /* in labels */

typedef struct td_bookmark {
    uint64_t offset;
    uint32_t rank;
} td_bookmark;

typedef struct td_recall {
    td_bookmark *bookmarks; /* of the windows that are gone */
    size_t count, capacity;
    td_bookmark latest;
    int32_t guess; /* TD_NONE until one is needed */
    uint32_t guess_rank;

    td_source source;
    td_syntax syntax;
    td_cursor cursor; /* of the second scan */
    td_items window;
} td_recall;

/* Begins a list. `x` is TD_NONE if it is not known yet. */
void td_recall_start(td_recall *recall, const td_cursor *cursor, int32_t x);

/* Lets the labels in `items` go. Returns false if memory ran out. */
bool td_recall_forget(td_recall *recall, const td_syntax *syntax, const td_cursor *cursor, td_items *items);

/* Makes room for more bookmarks. */
bool td_recall_reserve(td_recall *recall, size_t more);

/* The rank of a label, or TD_NO_RANK. */
td_status td_recall_rank(td_recall *recall, const td_items *items, int32_t label, uint32_t *rank, td_error *error);

td_status td_recall_label(td_recall *recall, const td_items *items, uint32_t rank, int32_t *label, td_error *error);

void td_recall_free(td_recall *recall);

#endif
