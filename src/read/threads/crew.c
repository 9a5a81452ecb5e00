#include "read/threads/crew.h"

#include <assert.h>
#include <stdlib.h>

/* Bounds a piece's memory, and the wait for one that is thrown away. */
enum { MOST_SHARE = 32 * 1024 * 1024 };

td_piece *td_piece_finished(td_crew *crew, size_t index)
{
    td_piece *piece = &crew->pieces[index];
    if (piece->thread)
        crew->threads.join(crew->threads.context, piece->thread);
    piece->thread = NULL;
    return piece;
}

void td_crew_dismiss(td_crew *crew)
{
    for (size_t i = 0; crew->pieces && i + 1 < crew->threads.count; i++) {
        td_piece *piece = td_piece_finished(crew, i);
        td_cursor_close(&piece->cursor);
        td_items_free(&piece->items);
        td_recall_free(&piece->recall);
        free(piece->solved);
    }
    free(crew->pieces);
    free(crew->ready.cases);
    *crew = (td_crew){0};
}

bool td_crew_give_way(td_crew **crew)
{
    if (!*crew || !(*crew)->pieces)
        return false;
    td_crew_dismiss(*crew);
    *crew = NULL;
    return true;
}

/* With its buffer ending there, the reader stops where the piece begins, and not a few items on. */
static void await_next(td_crew *crew, td_cursor *cursor)
{
    if (crew->next < crew->count) {
        crew->wait_till = crew->pieces[crew->next].from;
        cursor->pause = crew->wait_till + 1;
    }
}

void td_piece_done(td_crew *crew, td_cursor *cursor)
{
    assert(crew->next < crew->count && !crew->pieces[crew->next].thread);
    crew->next++;
    await_next(crew, cursor);
}

td_piece *td_piece_due(td_crew *crew, td_cursor *cursor, uint64_t job)
{
    for (; td_crew_is_reached(crew, cursor); td_piece_done(crew, cursor)) {
        td_piece *piece = td_piece_finished(crew, crew->next);
        if (piece->from == td_here(cursor).offset && crew->job == job)
            return piece;
    }
    return NULL;
}

/* The offset of the last byte of the first mark from `offset` on, or 0 if none is near. */
static uint64_t find_cut(td_source source, uint64_t offset, const char *mark)
{
    char text[16 * 1024];
    ptrdiff_t got = source.read_at(source.context, text, sizeof text - 1, offset);
    text[got > 0 ? got : 0] = '\0';
    const char *found = strstr(text, mark);
    return found ? offset + (size_t)(found - text) + strlen(mark) - 1 : 0;
}

size_t td_crew_plan(td_crew *crew, td_cursor *cursor, td_job job)
{
    const td_source source = cursor->source;
    uint64_t here = job.from, threads = crew->threads.count;
    crew->wait_till = UINT64_MAX;
    if (!source.read_at || cursor->utf16 || source.size < here + 2 * TD_LEAST_SHARE)
        return 0;
    uint64_t even = (source.size - here) / threads + 1;
    uint64_t share = TD_MAX(TD_MIN(TD_MIN(job.share, (uint64_t)MOST_SHARE), even), TD_MAX(job.least, TD_LEAST_SHARE));
    uint64_t own = share - TD_MIN(job.relief, share);
    crew->wait_till = here + share;
    crew->next = crew->count = 0;
    crew->job = job.id;
    if (!crew->pieces && !(crew->pieces = calloc(crew->threads.count - 1, sizeof *crew->pieces)))
        return 0;
    for (uint64_t from = find_cut(source, here + own, job.mark), to; from && crew->count + 1 < threads; from = to) {
        td_piece *piece = &crew->pieces[crew->count];
        if (!piece->cursor.text && !td_cursor_open(&piece->cursor, source))
            break;
        to = find_cut(source, from + share, job.mark);
        piece->reached = (td_spot){from, {0, 0}};
        piece->count = 0;
        piece->from = from;
        piece->to = to ? to : from + share;
        td_cursor_jump(&piece->cursor, piece->reached);
        piece->cursor.pause = piece->to + 1;
        crew->count++;
    }
    if (crew->count)
        td_cursor_jump(cursor, td_here(cursor)); /* its buffer may reach into the first piece */
    await_next(crew, cursor);
    return crew->count;
}
