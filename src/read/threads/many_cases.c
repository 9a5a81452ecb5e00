/* A batch of cases, cut between them. Threads take them through the fast lane, and solve them. */
#include "read/threads/crew.h"

#include "base/memory.h"
#include "game/regions.h"

/* How many cases a piece is cut to hold. It has room for twice as many. */
enum { PIECE_CASES = 16384 };

/* About this many cases are handed over in the time that it takes to solve one. */
enum { HANDOVERS_PER_CASE = 8 };

/* It stops at the first case that the fast lane does not take. */
static void solve_piece(void *argument)
{
    td_piece *piece = argument;
    while (piece->reached.offset < piece->to && piece->count < (size_t)2 * PIECE_CASES) {
        td_solved *solved = td_grow(piece->solved, &piece->capacity, piece->count + 1, sizeof *solved);
        if (!solved)
            return;
        piece->solved = solved;
        solved += piece->count;
        solved->written_x = td_lane_case(&piece->cursor, &piece->syntax, &piece->items);
        int32_t x = piece->override_x == TD_NONE ? solved->written_x : piece->override_x;
        if (solved->written_x == TD_NONE || !td_solve_kept(&piece->items, x, &solved->verdict))
            return;
        solved->bytes = (uint32_t)(td_here(&piece->cursor).offset - piece->reached.offset);
        piece->reached = td_here(&piece->cursor);
        piece->count++;
    }
}

void td_share_batch(td_crew *crew, td_cursor *cursor, const td_syntax *syntax, uint64_t cases, int32_t x)
{
    uint64_t offset = td_here(cursor).offset, usual = PIECE_CASES * (offset / cases);
    uint64_t from = crew->ready.from == offset ? crew->ready.to : offset;
    td_job job = {TD_BATCH, "\n[", 2 * offset < usual ? 2 * offset : usual,
                  0,        from,  (from - offset) / HANDOVERS_PER_CASE};
    size_t count = td_crew_plan(crew, cursor, job);
    for (td_piece *piece = crew->pieces; count--; piece++) {
        piece->syntax = *syntax;
        piece->items.avx2 = syntax->scanner->avx2;
        piece->override_x = x;
        piece->thread = crew->threads.start(crew->threads.context, solve_piece, piece);
    }
}

/* Takes over the cases of the pieces that follow one another from the cursor on, and so frees the crew. */
static void gather(td_crew *crew, td_cursor *cursor)
{
    crew->ready.count = crew->ready.taken = 0;
    crew->ready.from = crew->ready.to = td_here(cursor).offset;
    for (td_piece *piece = td_piece_due(crew, cursor, TD_BATCH); piece && piece->from == crew->ready.to;) {
        td_solved *cases =
            td_grow(crew->ready.cases, &crew->ready.capacity, crew->ready.count + piece->count + 1, sizeof *cases);
        if (cases && piece->count > 0) {
            memcpy(cases + crew->ready.count, piece->solved, piece->count * sizeof *cases);
            crew->ready.count += piece->count;
            crew->ready.to = piece->reached.offset;
        }
        crew->ready.cases = cases ? cases : crew->ready.cases;
        td_piece_done(crew, cursor);
        piece = crew->next < crew->count ? td_piece_finished(crew, crew->next) : NULL;
    }
    if (crew->next == crew->count)
        crew->wait_till = crew->ready.from;
}

const td_solved *td_take_solved(td_crew *crew, td_cursor *cursor)
{
    if (td_crew_is_reached(crew, cursor))
        gather(crew, cursor);
    if (crew->ready.taken == crew->ready.count || crew->ready.from != td_here(cursor).offset)
        return NULL;
    const td_solved *solved = &crew->ready.cases[crew->ready.taken++];
    crew->ready.from += solved->bytes;
    td_cursor_jump(cursor, (td_spot){crew->ready.from, {cursor->place.line + 3, 1}});
    return solved;
}
