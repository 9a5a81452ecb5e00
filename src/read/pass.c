#include "read/reader.h"

#include "read/assembly.h"
#include "read/list/syntax.h"

#include <stdlib.h>

td_pass *td_pass_new(const td_scanner *scanner, td_layout layout, int32_t override_x, td_notes *notes)
{
    td_pass *pass = calloc(1, sizeof *pass);
    if (!pass)
        return NULL;
    pass->forms.lexer.scanner = scanner;
    pass->forms.lexer.lead = (td_lead){.starts_line = true, .first = true, .touches = true};
    td_list_reader_start(&pass->assembler.list, scanner, layout);
    td_list_reader_start(&pass->assembler.spare_list, scanner, layout);
    pass->assembler.override_x = override_x;
    pass->assembler.notes = notes;
    return pass;
}

void td_pass_free(td_pass *pass)
{
    if (!pass)
        return;
    td_cursor_close(&pass->forms.lexer.cursor);
    td_variables_free(&pass->forms.variables);
    td_list_reader_free(&pass->assembler.list);
    td_list_reader_free(&pass->assembler.spare_list);
    free(pass);
}

/* Could the fast lane take a case at the cursor? It leaves those with text between them to repeats.c. */
static bool is_at_rest(const td_pass *pass)
{
    const td_forms *forms = &pass->forms;
    bool spares_are_cases = pass->assembler.override_x != TD_NONE || pass->assembler.x_optional;
    bool follows_case =
        pass->assembler.lists == 0 || pass->assembler.last.list.line + 3 == forms->lexer.cursor.place.line;
    return follows_case && forms->events.count == 0 && td_between_cases(forms) && td_is_at_rest(&pass->assembler) &&
           !(spares_are_cases && forms->variables.unsettled) && !forms->lexer.cursor.is_excerpt &&
           !forms->lexer.loose.line;
}

/* Takes a case that a thread has solved, or one in three clean lines. */
static bool take_fast_lane(td_pass *pass)
{
    td_cursor *cursor = &pass->forms.lexer.cursor;
    td_assembler *assembler = &pass->assembler;
    td_list_reader *list = &assembler->list;
    td_place place = cursor->place;
    if (list->crew && (pass->solved = td_take_solved(list->crew, cursor))) {
        td_count_case(assembler, place, pass->solved->verdict.n, pass->solved->written_x);
    } else {
        int32_t x = td_lane_case(cursor, &list->syntax, &list->items);
        if (x == TD_NONE)
            return false;
        td_recall_start(&list->recall, cursor, x);
        td_count_case(assembler, place, list->items.shape.nodes, x);
    }
    pass->repeats.line = td_here(cursor);
    pass->repeats.has_more = true;
    if (list->crew && td_crew_is_free(list->crew, cursor))
        td_share_batch(list->crew, cursor, &list->syntax, assembler->lists, assembler->override_x);
    return true;
}

td_status td_pass_step(td_pass *pass, td_error *error)
{
    td_forms *forms = &pass->forms;
    td_events *events = &forms->events;
    pass->solved = NULL;
    if (pass->repeats.due)
        FIRST(td_take_repeat(&pass->repeats, forms, &pass->assembler, error));
    if (is_at_rest(pass)) {
        const td_cursor *cursor = &forms->lexer.cursor;
        if (pass->assembler.state == TD_WHOLE && td_lane_starts_case(cursor->text + cursor->at))
            return td_hand_over(&pass->assembler, error); /* as that list would */
        if (pass->assembler.state == TD_IDLE && take_fast_lane(pass))
            return TD_OK;
    }
    if (forms->variables.failed) {
        pass->assembler.ended = true;
        return td_fail_memory(error);
    }
    FIRST(td_hand_over_if_whole(&pass->assembler, error));
    td_status status = TD_READ_ON;
    if (events->count > 0) {
        status = td_assemble(&pass->assembler, forms, &events->queue[events->front], error);
        pass->repeats.has_more |= status != TD_READ_ON && status != TD_OK;
        if (status == TD_READ_ON && ++events->front == events->count)
            events->front = events->count = 0;
    } else if (forms->variables.room_taken > TD_VARIABLES_ROOM) {
        status = td_settle_spare(&pass->assembler, forms->variables.oldest, error);
        if (status == TD_READ_ON)
            td_forget_oldest(&forms->variables);
    } else {
        td_step_forms(forms);
        td_see_step(&pass->repeats, forms, &pass->assembler);
    }
    return status;
}
