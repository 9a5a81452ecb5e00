/* A long list, cut at commas. */
#include "read/threads/crew.h"

#include "tree/tree.h"

/* Reads up to the piece's end, the list's end or a bad item. After a repeated label, nothing counts as read. */
static void read_piece(void *argument)
{
    td_piece *piece = argument;
    td_cursor *cursor = &piece->cursor;
    td_items *items = &piece->items;
    td_spot reached = piece->reached;
    td_scanned scanned;
    td_error unheard;
    while (reached.offset < piece->to && td_next_items(&piece->syntax, cursor, items, &scanned, &unheard) == TD_OK) {
        size_t count = items->shape.nodes - scanned.batch.rank, added = 0;
        if (!td_label_set_add(&items->seen, td_items_label(items, scanned.batch.rank), count, scanned.batch.largest,
                              items->avx2, &added) ||
            added < count || cursor->ended)
            return;
        reached = td_here(cursor);
        if (items->shape.nodes - items->first_kept >= TD_WINDOW &&
            !td_recall_forget(&piece->recall, &piece->syntax, cursor, items))
            return;
    }
    if (td_recall_forget(&piece->recall, &piece->syntax, cursor, items))
        piece->reached = reached;
}

/* A piece in doubt is left out. */
static void append_piece(const td_piece *piece, td_cursor *cursor, td_syntax *syntax, td_items *items,
                         td_recall *recall)
{
    uint32_t rank = items->shape.nodes;
    if (piece->reached.offset == piece->from || (uint64_t)rank + piece->items.shape.nodes > TD_MAX_NODES ||
        !td_recall_forget(recall, syntax, cursor, items) || !td_recall_reserve(recall, piece->recall.count) ||
        !td_items_append(items, &piece->items))
        return;
    const td_recall *more = &piece->recall;
    for (size_t i = 0; i < more->count; i++)
        recall->bookmarks[recall->count++] = (td_bookmark){more->bookmarks[i].offset, rank + more->bookmarks[i].rank};
    if (recall->guess_rank == TD_NO_RANK && more->guess_rank != TD_NO_RANK)
        recall->guess_rank = rank + more->guess_rank;
    recall->latest = (td_bookmark){piece->reached.offset, items->shape.nodes};
    syntax->minus_one |= piece->syntax.minus_one;
    syntax->commas = true;
    td_place start = cursor->place, passed = piece->reached.place;
    td_place place = {start.line + passed.line, passed.line ? passed.column : start.column + passed.column};
    td_cursor_jump(cursor, (td_spot){piece->reached.offset, place});
}

void td_share_list(td_crew *crew, td_cursor *cursor, td_syntax *syntax, td_items *items, td_recall *recall)
{
    uint64_t start = recall->bookmarks[0].offset;
    for (const td_piece *piece; (piece = td_piece_due(crew, cursor, start)); td_piece_done(crew, cursor))
        append_piece(piece, cursor, syntax, items, recall);
    if (!td_crew_is_free(crew, cursor) || items->seen.table) /* widely spread labels cannot be merged */
        return;
    /* Nobody knows where the list ends, so the shares grow with what it has shown. Each piece needs a bitmap of its
     * own, which a short one would not repay. */
    uint64_t here = td_here(cursor).offset;
    td_job job = {start, ",", 2 * (here - start), 4 * items->seen.words * sizeof(uint64_t), here, 0};
    size_t count = td_crew_plan(crew, cursor, job);
    for (td_piece *piece = crew->pieces; count--; piece++) {
        piece->syntax = *syntax;
        td_items_clear(&piece->items);
        piece->items.avx2 = items->avx2;
        piece->items.seen.credit = items->shape.nodes;
        td_recall_start(&piece->recall, &piece->cursor, recall->guess);
        piece->recall.guess_rank = recall->guess_rank; /* once it is found, nobody need look for it */
        piece->thread = crew->threads.start(crew->threads.context, read_piece, piece);
    }
}
