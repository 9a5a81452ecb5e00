/* The order in which the forms are tried. */
#include "read/form/form.h"

void td_step_forms(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (forms->skip.skips == TD_SKIPS_ASIDE) {
        td_start_aside(forms, forms->skip.quote);
        return;
    }
    const td_token *token = td_look(lexer, 0);
    if (token->kind == TD_TOKEN_END && token->mark < TD_AT_END) {
        td_cursor_fail(td_leave_tokens(lexer), td_damage(forms, true));
        return;
    }
    if (td_form_json(forms) || td_form_table(forms) || td_form_skip(forms) || td_form_position(forms) ||
        td_form_drawing(forms) || td_start_json(forms) || td_form_call(forms) || td_form_name(forms))
        return;
    td_form_prose(forms);
}

bool td_between_cases(const td_forms *forms)
{
    return forms->lexer.count == 0 && forms->lexer.lead.starts_line && forms->json.depth == 0 && !forms->table.in_row &&
           forms->position.wants == TD_WANTS_NOTHING && forms->skip.skips == TD_SKIPS_NOTHING &&
           !forms->skip.below_branches;
}
