#include "read/list/recall.h"

#include "base/memory.h"
#include "tree/label_set.h"

static uint32_t rank_among_kept(const td_items *items, int32_t label)
{
    uint32_t count = items->shape.nodes - items->first_kept;
    uint32_t at = (uint32_t)td_labels_find(items->labels, count, label, items->avx2);
    return at < count ? items->first_kept + at : TD_NO_RANK;
}

/* The last number in the file, which is x if the file is one case. */
static int32_t guess_x(td_source source)
{
    uint8_t tail[64];
    size_t size = source.size < sizeof tail ? (size_t)source.size : sizeof tail;
    ptrdiff_t end = source.read_at(source.context, tail, size, source.size - size);
    while (end > 0 && !td_is_digit(tail[end - 1]))
        end--;
    uint64_t guess = 0;
    for (uint64_t unit = 1; end > 0 && td_is_digit(tail[end - 1]); unit *= 10)
        guess += unit * (unsigned)(tail[--end] - '0');
    return (int32_t)(guess & INT32_MAX);
}

void td_recall_start(td_recall *recall, const td_cursor *cursor, int32_t x)
{
    recall->count = 0;
    recall->latest = (td_bookmark){cursor->base + cursor->at, 0};
    recall->guess = x;
    recall->guess_rank = TD_NO_RANK;
}

bool td_recall_reserve(td_recall *recall, size_t more)
{
    td_bookmark *bookmarks = td_grow(recall->bookmarks, &recall->capacity, recall->count + more, sizeof *bookmarks);
    if (bookmarks)
        recall->bookmarks = bookmarks;
    return bookmarks != NULL;
}

bool td_recall_forget(td_recall *recall, const td_syntax *syntax, const td_cursor *cursor, td_items *items)
{
    if (!td_recall_reserve(recall, 1))
        return false;
    recall->source = cursor->source;
    recall->syntax = *syntax;
    if (recall->guess == TD_NONE)
        recall->guess = guess_x(recall->source);
    if (recall->guess_rank == TD_NO_RANK)
        recall->guess_rank = rank_among_kept(items, recall->guess);
    recall->bookmarks[recall->count++] = recall->latest;
    recall->latest = (td_bookmark){cursor->base + cursor->at, items->shape.nodes};
    items->first_kept = items->shape.nodes;
    return true;
}

/* Scans a window that is gone into recall->window. */
static td_status load_window(td_recall *recall, size_t index, bool avx2, td_error *error)
{
    if (!recall->cursor.text && !td_cursor_open(&recall->cursor, recall->source))
        return td_fail_memory(error);
    td_bookmark from = recall->bookmarks[index];
    uint32_t end = index + 1 < recall->count ? recall->bookmarks[index + 1].rank : recall->latest.rank;
    recall->syntax.after_item = index > 0;
    td_cursor_jump(&recall->cursor, (td_spot){from.offset, TD_NOWHERE});

    td_items *window = &recall->window;
    td_items_clear(window);
    window->avx2 = avx2;
    window->first_kept = window->shape.nodes = from.rank;
    td_status status = TD_OK;
    for (td_scanned scanned; status == TD_OK && window->shape.nodes < end;)
        status = td_next_items(&recall->syntax, &recall->cursor, window, &scanned, error);
    if (status == TD_OK || status == TD_ERROR_MEMORY)
        return status;
    return TD_REFUSE(error, TD_ERROR_READ, recall->syntax.opened,
                     "this list could not be read a second time, or has changed");
}

td_status td_recall_rank(td_recall *recall, const td_items *items, int32_t label, uint32_t *rank, td_error *error)
{
    bool guessed = recall->count > 0 && label == recall->guess;
    *rank = guessed && recall->guess_rank != TD_NO_RANK ? recall->guess_rank : rank_among_kept(items, label);
    for (size_t index = 0; !guessed && *rank == TD_NO_RANK && index < recall->count; index++) {
        td_status status = load_window(recall, index, items->avx2, error);
        if (status != TD_OK)
            return status;
        *rank = rank_among_kept(&recall->window, label);
        /* A scan may run on into the next window. Only a file that changed runs on past the list. */
        if (*rank >= items->shape.nodes)
            *rank = TD_NO_RANK;
    }
    return TD_OK;
}

td_status td_recall_label(td_recall *recall, const td_items *items, uint32_t rank, int32_t *label, td_error *error)
{
    if (rank < items->first_kept) {
        size_t index = recall->count - 1;
        while (recall->bookmarks[index].rank > rank)
            index--;
        td_status status = load_window(recall, index, items->avx2, error);
        if (status != TD_OK)
            return status;
        items = &recall->window;
    }
    *label = *td_items_label(items, rank);
    return TD_OK;
}

void td_recall_free(td_recall *recall)
{
    free(recall->bookmarks);
    td_cursor_close(&recall->cursor);
    td_items_free(&recall->window);
}
