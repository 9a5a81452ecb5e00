#include "read/threads/many_cases.h"

#include "base/memory.h"
#include "game/regions.h"
#include "read/list/lane.h"

/* How many cases a piece is cut to hold. It has room for twice as many. */
enum { PIECE_CASES = 16384 };

/* Solves the case at the piece's cursor, if the fast lane takes it. */
static bool solve_case(td_piece *piece, td_solved *solved)
{
    uint64_t start = td_here(&piece->cursor).offset;
    solved->written_x = td_lane_case(&piece->cursor, &piece->syntax, &piece->items);
    solved->bytes = (uint32_t)(td_here(&piece->cursor).offset - start);
    int32_t x = piece->override_x == TD_NONE ? solved->written_x : piece->override_x;
    return solved->written_x != TD_NONE && td_solve_kept(&piece->items, x, &solved->verdict);
}

static void solve_piece(void *argument)
{
    td_piece *piece = argument;
    while (td_here(&piece->cursor).offset < piece->to && piece->count < (size_t)2 * PIECE_CASES) {
        td_solved *solved = td_grow(piece->solved, &piece->capacity, piece->count + 1, sizeof *solved);
        if (!solved)
            return;
        piece->solved = solved;
        if (!solve_case(piece, solved + piece->count))
            return;
        piece->count++;
    }
}

void td_share_batch(td_crew *crew, td_cursor *cursor, const td_syntax *syntax, uint64_t cases, int32_t x)
{
    uint64_t offset = td_here(cursor).offset, usual = PIECE_CASES * (offset / cases);
    size_t count = td_crew_plan(crew, cursor, (td_job){TD_BATCH, "\n[", 2 * offset < usual ? 2 * offset : usual, 0});
    for (td_piece *piece = crew->pieces; count--; piece++) {
        piece->syntax = *syntax;
        piece->items.avx2 = syntax->scanner->avx2;
        piece->override_x = x;
        td_piece_start(crew, piece, solve_piece);
    }
}

const td_solved *td_take_solved(td_crew *crew, td_cursor *cursor)
{
    for (td_piece *piece; (piece = td_piece_due(crew, cursor, TD_BATCH)); td_piece_done(crew, cursor))
        if (piece->taken < piece->count) {
            const td_solved *solved = &piece->solved[piece->taken++];
            piece->from += solved->bytes;
            td_cursor_jump(cursor, (td_spot){piece->from, {cursor->place.line + 3, 1}});
            return solved;
        }
    return NULL;
}
