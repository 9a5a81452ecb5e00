/* The caller's threads, and the pieces of the input that they read ahead of the reader.
 *
 *     ... read | the reader's own share | piece 0 | piece 1 | not planned yet ...
 *              ^ cursor                 ^ from    ^ from
 *
 * The reader goes on as it would alone. If it comes to stand exactly where a piece begins, it may take what the
 * piece holds and jump past that. Any other piece is thrown away, and the reader reads its text itself. So no
 * thread refuses or notes anything, and none can change a result.
 */
#ifndef TD_READ_THREADS_CREW_H
#define TD_READ_THREADS_CREW_H

#include "read/list/recall.h"

/* The least that is worth a thread, in bytes. */
#define TD_LEAST_SHARE ((uint64_t)TD_LIMIT(256 * 1024, 12))

typedef struct td_solved {
    td_verdict verdict;
    int32_t written_x;
    uint32_t bytes;
} td_solved;

typedef struct td_piece {
    td_cursor cursor;
    td_syntax syntax;
    td_items items;
    td_recall recall;
    td_spot reached;   /* the end of its part of a list, with places counted from line 0, column 0 */
    td_solved *solved; /* or its cases */
    size_t count, capacity;
    int32_t override_x;

    uint64_t from, to;
    void *thread; /* NULL once it is joined */
} td_piece;

typedef struct td_crew {
    td_threads threads;
    td_piece *pieces; /* one for each thread but the reader's */
    size_t next, count;
    uint64_t job;       /* the id of theirs */
    uint64_t wait_till; /* where the next piece begins, or new ones may be planned */

    /* The cases of finished pieces, kept apart so that the threads can go on while the reader hands these over. */
    struct {
        td_solved *cases;
        size_t count, capacity, taken;
        uint64_t from, to; /* the text of those that are not yet taken */
    } ready;
} td_crew;

#define TD_BATCH UINT64_MAX

/* Joins the threads and frees what they made. */
void td_crew_dismiss(td_crew *crew);

/* For when memory has run out: dismisses a crew that holds any, and says whether it did. `*crew` may be NULL. */
bool td_crew_give_way(td_crew **crew);

/* Has the reader come to the next piece, or past it? */
static inline bool td_crew_is_reached(const td_crew *crew, const td_cursor *cursor)
{
    return td_here(cursor).offset >= crew->wait_till && crew->next < crew->count;
}

static inline bool td_crew_is_free(const td_crew *crew, const td_cursor *cursor)
{
    return td_here(cursor).offset >= crew->wait_till && crew->next == crew->count;
}

/* Waits for a piece's thread. */
td_piece *td_piece_finished(td_crew *crew, size_t index);

/* The finished piece of that job which begins at the cursor, or NULL. */
td_piece *td_piece_due(td_crew *crew, td_cursor *cursor, uint64_t job);

/* Moves on to the next piece. */
void td_piece_done(td_crew *crew, td_cursor *cursor);

typedef struct td_job {
    uint64_t id;           /* a list's offset, or TD_BATCH */
    const char *mark;      /* a piece begins at the last byte of this */
    uint64_t share, least; /* the bytes that a piece should have, and must */
    uint64_t from, relief; /* where the reader's own share begins, and by how much it is shorter */
} td_job;

/* Cuts pieces for a free crew, and returns how many. One whose thread is not started stays empty. */
size_t td_crew_plan(td_crew *crew, td_cursor *cursor, td_job job);

/* long_list.c. To be called after each batch of a list that is sound so far, and has begun to forget its
 * labels. It appends the pieces that begin at the cursor, and starts new ones. */
void td_share_list(td_crew *crew, td_cursor *cursor, td_syntax *syntax, td_items *items, td_recall *recall);

/* many_cases.c. Starts new pieces if the crew is free. `cases` have been read so far,
 * and `x` overrides each case's own. */
void td_share_batch(td_crew *crew, td_cursor *cursor, const td_syntax *syntax, uint64_t cases, int32_t x);

/* Passes the case at the cursor if a thread has solved it, and otherwise returns NULL. */
const td_solved *td_take_solved(td_crew *crew, td_cursor *cursor);

#endif
