/* A step of a pass: by a shortcut, by the assembler or by the forms. */
#include "read/assembly.h"
#include "read/reader.h"

/* Are the forms at the start of a line of running text, and waiting for nothing? */
static bool is_between_cases(const td_forms *forms)
{
    const td_lexer *lexer = &forms->lexer;
    return forms->events.count == 0 && lexer->count == 0 && lexer->lead.starts_line && !lexer->loose.line &&
           forms->json.depth == 0 && !forms->table.in_row && forms->position.wants == TD_WANTS_NOTHING &&
           forms->skip.skips == TD_SKIPS_NOTHING && !forms->skip.below_branches &&
           td_here(&lexer->cursor).offset >= forms->denial_end;
}

/* Could the fast lane take a case at the cursor? It leaves those with text between them to repeats.c. */
static bool is_at_rest(const td_forms *forms, const td_assembler *a)
{
    const td_cursor *cursor = &forms->lexer.cursor;
    const td_record *record = a->records;
    if ((a->lists > 0 && a->last.list.line + 3 != cursor->place.line) || cursor->is_excerpt || !is_between_cases(forms))
        return false;
    if (a->awaits_answer && (record->answer.cue != TD_CUE_NONE || a->loose.cue != TD_CUE_NONE || !a->max_n))
        return false;
    return (needs_x(a) || !forms->variables.unsettled) && !a->spare && !record->waiting[N].given &&
           !record->waiting[X].given && !record->no_tree.line;
}

/* Takes a case that a thread has solved, or one in three clean lines. */
static bool take_fast_lane(td_pass *pass, td_cursor *cursor)
{
    td_assembler *a = &pass->assembler;
    td_list_reader *list = &a->list;
    td_place place = cursor->place;
    pass->solved = list->crew ? td_take_solved(list->crew, cursor) : NULL;
    int32_t x = pass->solved ? pass->solved->written_x : td_lane_case(cursor, &list->syntax, &list->items);
    if (x == TD_NONE)
        return false;
    if (!pass->solved)
        td_recall_start(&list->recall, cursor, x);
    a->lists++;
    a->last.list = place;
    a->last.n = pass->solved ? pass->solved->verdict.n : list->items.shape.nodes;
    a->last.x = (uint64_t)x;
    a->last.by_call = false;
    a->found.nodes = (int64_t)a->last.n;
    a->found.is_audited = true;
    a->found.answer.cue = a->answer.cue = TD_CUE_NONE;
    a->found.x = a->override_x == TD_NONE ? x : a->override_x;
    a->found.x_place = a->override_x == TD_NONE ? (td_place){place.line + 2, 1} : place;
    pass->repeats.line = td_here(cursor);
    pass->repeats.has_more = true;
    if (list->crew && td_crew_is_free(list->crew, cursor))
        td_share_batch(list->crew, cursor, &list->syntax, a->lists, a->override_x);
    return true;
}

td_status td_pass_step(td_pass *pass, td_error *error)
{
    td_forms *forms = &pass->forms;
    td_assembler *a = &pass->assembler;
    td_events *events = &forms->events;
    pass->solved = NULL;
    if (pass->repeats.due)
        FIRST(td_take_repeat(&pass->repeats, forms, a, error));
    if (is_at_rest(forms, a)) {
        td_cursor *cursor = &forms->lexer.cursor;
        if (a->state == TD_WHOLE && a->awaits_answer && td_lane_starts_case(cursor->text + cursor->at))
            return td_hand_over(a, error); /* as that list would */
        if (a->state == TD_IDLE && take_fast_lane(pass, cursor))
            return TD_OK;
    }
    if (forms->variables.failed) {
        a->ended = true;
        return td_fail_memory(error);
    }
    if (a->state == TD_WHOLE && !a->awaits_answer)
        FIRST(td_hand_over(a, error));
    td_status status = TD_READ_ON;
    if (events->count > 0) {
        status = td_assemble(a, forms, &events->queue[events->front], error);
        pass->repeats.has_more |= status != TD_READ_ON && status != TD_OK;
        if (status == TD_READ_ON && ++events->front == events->count)
            events->front = events->count = 0;
    } else if (forms->variables.room_taken > TD_VARIABLES_ROOM) {
        status = td_settle_spare(a, forms->variables.oldest, error);
        if (status == TD_READ_ON)
            td_forget_oldest(&forms->variables);
    } else {
        td_step_forms(forms);
        td_see_step(&pass->repeats, forms, a);
    }
    return status;
}
