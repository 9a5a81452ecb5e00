/* A function's parameters and their defaults. They are no fields, and hide the variables outside it. */
#include "read/form/form.h"

/* Past what may stand between the parameters and the body: "const", "throws Exception", ": boolean". */
static bool has_body(td_lexer *lexer, unsigned end)
{
    for (unsigned most = end + 3;
         end < most && (td_kind_at(lexer, end) == TD_TOKEN_WORD || td_mark_at(lexer, end, ":"));)
        end++;
    if (td_kind_at(lexer, end) == TD_TOKEN_NEWLINE)
        return td_mark_at(lexer, end + 1, "{") && td_ends_line_at(lexer, end + 2);
    return td_look(lexer, end)->mark == '{' && !td_look(lexer, end)->labels;
}

/* Past the parameters that follow the next token, or that it opens. */
static unsigned past_parameters(td_lexer *lexer)
{
    const td_token *before = &lexer->taken, *token = td_look(lexer, 0);
    unsigned open = token->kind == TD_TOKEN_WORD, end = 0;
    unsigned counter = td_is(token, TD_WORD_FOR) ? td_past(lexer, 1, "(") : 0; /* for (int x = 1; is one too */
    counter = counter ? td_past_sign(lexer, counter + td_is(td_look(lexer, counter), TD_WORD_DECLARE)) : 0;
    if (counter && td_kind_at(lexer, counter) == TD_TOKEN_NUMBER && td_mark_at(lexer, counter + 1, ";") &&
        td_mark_at(lexer, counter + 3, "<>!"))
        return counter + 2;
    bool defines = td_is(token, TD_WORD_DEFINE), is_lambda = td_is(token, TD_WORD_LAMBDA);
    while ((defines || is_lambda) && !td_ends_line_at(lexer, open) &&
           !td_mark_at(lexer, open, is_lambda ? ":(" : "(") &&
           (is_lambda || open == 1 || td_kind_at(lexer, open) == TD_TOKEN_MARK ||
            td_kind_at(lexer, open - 1) == TD_TOKEN_MARK))
        open++;
    if (is_lambda)
        return td_mark_at(lexer, open, ":") ? open + 1 : 0;
    if (!td_mark_at(lexer, open, "(")) { /* Ruby needs none */
        while (token->lead.first && td_matches(token->text, "def") && !td_ends_line_at(lexer, end))
            end++;
        return end;
    }
    if (td_is(token, TD_WORD_CONTROL) || !(end = td_past_bracket(lexer, open)))
        return 0;
    bool is_typed = false;
    for (unsigned at = open + 1; at < end; at++) {
        const td_token *item = td_look(lexer, at);
        if (td_is(item, TD_WORD_CALL) ||
            (td_mark_at(lexer, at - 1, "(,") && (item->kind == TD_TOKEN_NUMBER || item->kind == TD_TOKEN_LIST)))
            return 0; /* these are arguments */
        bool has_default = item->kind == TD_TOKEN_WORD && td_mark_at(lexer, at + 2, "=") &&
                           td_mark_at(lexer, end, ";") && td_look(lexer, open)->lead.touches;
        is_typed |= (td_is(item, TD_WORD_DECLARE) || has_default) && td_kind_at(lexer, at + 1) == TD_TOKEN_WORD;
        is_typed |= item->mark == ':' && td_is(td_look(lexer, at + 1), TD_WORD_TYPE) && td_mark_at(lexer, end, ":");
    }
    if (defines) /* and is no word of a sentence */
        return before->kind != TD_TOKEN_WORD || td_mark_at(lexer, end, ":-=") || has_body(lexer, end) ? end : 0;
    if (!open) /* f = (a, b) => ..., or C++'s [&](int x) */
        return (td_token_is_mark(before, "=(,") && td_mark_at(lexer, end, "=-") && td_mark_at(lexer, end + 1, ">") &&
                !td_is_answer(td_look(lexer, end + 2))) ||
                       (is_typed && (td_token_is_mark(before, "=]") || td_is_empty_list(before)))
                   ? end
                   : 0;
    bool has_type =
        (before->kind == TD_TOKEN_WORD && !td_is(before, TD_WORD_CONTROL)) || td_token_is_mark(before, "*>]{};");
    return is_typed || ((token->lead.first || has_type) && has_body(lexer, end)) ? end : 0;
}

bool td_form_parameters(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned end = past_parameters(lexer);
    if (!end)
        return false;
    td_emit(&forms->events, TD_EVENT_HEADING, TD_NOWHERE);
    forms->variables.assigns_locally = td_matches(td_look(lexer, 0)->text, "def");
    for (unsigned at = 0; at < end;
         at++) { /* from the name on, so that a function with no parameters has a scope too */
        const td_token *token = td_look(lexer, at);
        if (token->kind == TD_TOKEN_WORD && !td_token_is_mark(td_before(lexer, at), "=."))
            td_add_parameter(&forms->variables, token);
        else if (token->labels > 1 && forms->events.count == 1)
            td_note(forms, token->start.place, TD_MARK("this list is a parameter's default, and is not read"));
    }
    td_take(lexer, end);
    forms->position = (td_position_state){0};
    return true;
}

/* A function ends at the first line that is indented no further than its own first. */
void td_see_indent(td_forms *forms, const td_token *first)
{
    td_variables *all = &forms->variables;
    if (td_token_ends_line(first) || td_token_is_mark(first, "{)#/"))
        return;
    all->indent = first->start.place.column;
    all->indent_of_values = all->indent + (td_is(first, TD_WORD_CONTROL) && first->mark >= 'a'); /* and no sentence */
    while (all->hidden > 0 && all->parameters[all->hidden - 1].indent >= all->indent)
        all->hidden--;
}
