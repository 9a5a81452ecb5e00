/* The order in which the forms are tried. */
#include "read/form/form.h"

static void step(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (forms->skip.skips == TD_SKIPS_ASIDE) {
        td_take_aside(forms, forms->skip.quote);
        return;
    }
    const td_token *token = td_look(lexer, 0);
    if (token->kind == TD_TOKEN_END && token->mark < TD_AT_END) {
        td_cursor_fail(td_leave_tokens(lexer), td_damage(forms, true));
        return;
    }
    td_follow(forms);
    if (forms->events.count > 0 || td_form_json(forms) || td_form_table(forms) || td_form_skip(forms) ||
        td_form_position(forms) || td_form_drawing(forms) || td_start_json(forms) || td_form_signature(forms) ||
        td_form_call(forms) || td_form_name(forms))
        return;
    td_form_prose(forms);
}

void td_step_forms(td_forms *forms)
{
    td_place *loose = &forms->lexer.loose;
    if (loose->line) {
        td_emit(&forms->events, TD_EVENT_LOOSE, *loose);
        *loose = TD_NOWHERE;
        return;
    }
    step(forms);
    for (const td_event *event = forms->events.queue; loose->line && event < forms->events.queue + forms->events.count;
         event++)
        if (event->kind == TD_EVENT_ANSWER && td_same_place(event->place, *loose))
            *loose = TD_NOWHERE;
}
