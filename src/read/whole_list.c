/* Reading one whole list, with every check that needs neither n nor x. */
#include "read/assembly.h"

#include "tree/label_set.h"

/* After this many bad items, the text is no list and its end is not worth waiting for. */
enum { MOST_BAD_ITEMS = 100 };

static td_place place_of_rank(const td_list_reader *list, const td_scanned *scanned, uint32_t rank)
{
    const td_batch *batch = &scanned->batch;
    return td_scanned_place(scanned, td_shape_select(&list->items.shape, batch->slot, rank - batch->rank));
}

static void note_extremes(td_list_reader *list, const td_scanned *scanned)
{
    const td_batch *batch = &scanned->batch;
    const int32_t *labels = td_items_label(&list->items, batch->rank);
    uint32_t count = list->items.shape.nodes - batch->rank;
    uint32_t zero = (uint32_t)td_labels_find(labels, count, 0, list->items.avx2);
    if (zero < count)
        list->zero_place = place_of_rank(list, scanned, batch->rank + zero);
    if (batch->largest > list->largest) {
        list->largest = batch->largest;
        size_t at = td_labels_find(labels, count, batch->largest, list->items.avx2);
        list->largest_place = place_of_rank(list, scanned, batch->rank + (uint32_t)at);
    }
}

static td_status check_batch(td_list_reader *list, const td_cursor *cursor, const td_scanned *scanned, td_error *error)
{
    td_items *items = &list->items;
    if (items->shape.nodes > TD_MAX_NODES)
        return td_fail_too_many(error, place_of_rank(list, scanned, TD_MAX_NODES));
    if (list->fault.code != TD_OK) {
        items->first_kept = items->shape.nodes; /* nobody will ask for these labels */
        return TD_OK;
    }
    uint64_t slot = TD_NO_SLOT;
    td_status status = td_items_check(items, &scanned->batch, &slot, &list->fault);
    if (status == TD_ERROR_MEMORY)
        return td_fail_memory(error);
    if (status != TD_OK) {
        td_place place = td_scanned_place(scanned, slot);
        list->fault.line = place.line;
        list->fault.column = place.column;
        return TD_OK;
    }
    if (list->find_extremes)
        note_extremes(list, scanned);
    bool forget = list->may_forget && items->shape.nodes - items->first_kept >= TD_WINDOW && cursor->source.read_at &&
                  !cursor->utf16;
    return !forget || td_recall_forget(&list->recall, &list->syntax, cursor, items) ? TD_OK : td_fail_memory(error);
}

/* Programs that print preorder write every hole, and favour bare lists and -1. */
static bool may_be_preorder(const td_list_reader *list)
{
    return list->items.layout == TD_LAYOUT_DEFAULT && (list->syntax.closer == '\n' || list->syntax.minus_one) &&
           td_shape_differs_in_preorder(&list->items.shape);
}

static void check_whole_list(td_list_reader *list)
{
    if (list->fault.code == TD_ERROR_ORPHAN)
        td_items_suggest_layout(&list->items, &list->fault);
    if (list->fault.code != TD_OK)
        return;
    if (list->items.shape.nodes == 0)
        td_fail_empty(&list->fault, list->syntax.opened);
    else if (may_be_preorder(list))
        TD_TELL(&list->fault, TD_ERROR_LAYOUT, list->syntax.opened,
                "this list writes every hole, and is one tree in level order but another in preorder, so "
                "its layout must be named");
}

static td_status read_list(td_list_reader *list, td_cursor *cursor, int delimiter, int32_t x, td_error *error)
{
    int closer = td_closer_of(td_peek(cursor));
    list->syntax = (td_syntax){.scanner = list->syntax.scanner,
                               .habits = list->syntax.habits,
                               .limit = list->syntax.limit,
                               .opened = cursor->place,
                               .closer = closer ? closer : '\n',
                               .delimiter = closer ? 0 : delimiter};
    list->syntax.habits.loose = false;
    if (closer)
        td_skip(cursor);
    list->largest = 0;
    list->zero_place = TD_NOWHERE;
    list->fault.code = TD_OK;
    td_items_clear(&list->items);
    td_recall_start(&list->recall, cursor, x);

    /* Bad syntax outranks a repeat or an orphan before it, which it may have caused: a list that lacks its
     * closer swallows n and x. */
    for (unsigned bad_items = 0;;) {
        td_scanned scanned;
        td_status status = td_next_items(&list->syntax, cursor, &list->items, &scanned, error);
        if (status == TD_OK)
            status = check_batch(list, cursor, &scanned, error);
        if (status == TD_OK && list->crew && !list->find_extremes && list->recall.count > 0 && closer &&
            list->fault.code == TD_OK)
            td_share_list(list->crew, cursor, &list->syntax, &list->items, &list->recall);
        if (status == TD_END) {
            check_whole_list(list);
            return TD_OK;
        }
        if (status == TD_ERROR_ITEM && bad_items++ == 0)
            list->fault = *error;
        if (status == TD_OK || (status == TD_ERROR_ITEM && bad_items < MOST_BAD_ITEMS))
            continue;
        if (bad_items == 0 || status == TD_ERROR_MEMORY || status == TD_ERROR_READ)
            return status;
        if (closer)
            TD_TELL_MORE(&list->fault, "is the list's closing '{bracket}' missing?", TD_CHARACTER(closer));
        return td_fail_as(error, &list->fault);
    }
}

/* Reads from an opening bracket, or from the first label of a bare list, which a table's `delimiter` may end.
 * `x` is TD_NONE if it is not known yet. An error here means that the end of the list was not found. */
td_status td_read_list(td_list_reader *list, td_cursor *cursor, int delimiter, int32_t x, td_error *error)
{
    td_spot start = td_here(cursor);
    td_status status = read_list(list, cursor, delimiter, x, error);
    if (status != TD_ERROR_MEMORY || !cursor->jumped || !td_crew_give_way(&list->crew))
        return status;
    td_cursor_jump(cursor, start);
    return read_list(list, cursor, delimiter, x, error);
}
