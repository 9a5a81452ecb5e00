/* The first line of a function. It is no call, and the defaults in it are no fields. */
#include "read/form/form.h"

/* body = ["const" | "throws" word | ":" type] ["\n"] "{" */
static bool has_body(td_lexer *lexer, unsigned end)
{
    for (unsigned most = end + 3;
         end < most && (td_kind_at(lexer, end) == TD_TOKEN_WORD || td_mark_at(lexer, end, ":"));)
        end++;
    if (td_kind_at(lexer, end) == TD_TOKEN_NEWLINE)
        return td_mark_at(lexer, end + 1, "{") && td_ends_line_at(lexer, end + 2);
    return td_look(lexer, end)->mark == '{' && !td_look(lexer, end)->labels;
}

/* signature = "def" line | "lambda" ... ":" | ("function" | "fn" ...) [name] "(" ... ")" | name "(" typed ... ")"
 *           | name "(" ... ")" body | "(" ... ")" "=>" */
static unsigned past_signature(td_lexer *lexer)
{
    const td_token *before = &lexer->taken, *token = td_look(lexer, 0);
    unsigned open = token->kind == TD_TOKEN_WORD, end = 0;
    bool defines = td_is(token, TD_WORD_DEFINE), is_lambda = td_is(token, TD_WORD_LAMBDA);
    while ((defines || is_lambda) && !td_ends_line_at(lexer, open) &&
           !td_mark_at(lexer, open, is_lambda ? ":(" : "(") &&
           (is_lambda || open == 1 || td_kind_at(lexer, open) == TD_TOKEN_MARK ||
            td_kind_at(lexer, open - 1) == TD_TOKEN_MARK))
        open++;
    if (is_lambda)
        return td_mark_at(lexer, open, ":") ? open + 1 : 0;
    if (!td_mark_at(lexer, open, "(")) /* Ruby needs none */
        return token->lead.first && td_matches(token->text, "def") ? td_until(lexer, 0, "") : 0;
    if (!(end = td_past_bracket(lexer, open)))
        return 0;
    if (td_is(token, TD_WORD_FOR) && td_mark_at(lexer, 6, ";")) /* the counter of for (int x = 1; is no field either */
        return 7;
    bool is_typed = td_is(token, TD_WORD_CALL) && td_is(td_look(lexer, end - 2), TD_WORD_TYPE) &&
                    !td_matches(td_before(lexer, end - 2)->text, "as");
    for (unsigned at = open + 1; at < end; at++) {
        const td_token *item = td_look(lexer, at);
        bool is_value = item->kind == TD_TOKEN_NUMBER || item->kind == TD_TOKEN_LIST || item->mark == '"';
        if (td_is(item, TD_WORD_CALL) || td_is(token, TD_WORD_CONTROL) ||
            (td_mark_at(lexer, at - 1, "(,") ? is_value : item->mark == '{' && !td_mark_at(lexer, at - 1, "=:")))
            return 0; /* these are arguments */
        is_typed |= td_is(item, TD_WORD_DECLARE) && td_kind_at(lexer, at + 1) == TD_TOKEN_WORD;
        is_typed |= item->mark == ':' && td_is(td_look(lexer, at + 1), TD_WORD_TYPE) && td_mark_at(lexer, end, ":");
    }
    if (defines) /* and is no word of a sentence */
        return before->kind != TD_TOKEN_WORD || td_mark_at(lexer, end, ":-=") || has_body(lexer, end) ? end : 0;
    bool is_arrow = td_token_is_mark(before, "=(,") && td_mark_at(lexer, end, "=-") &&
                    td_mark_at(lexer, end + 1, ">") && !td_is_answer(td_look(lexer, end + 2));
    bool has_type = before->kind == TD_TOKEN_WORD ? !td_is(before, TD_WORD_CONTROL) && !td_is(before, TD_WORD_NEW)
                                                  : td_token_is_mark(before, "*>]{};");
    return is_typed || (open ? (token->lead.first || has_type) && has_body(lexer, end) : is_arrow) ? end : 0;
}

bool td_form_signature(td_forms *forms)
{
    unsigned end = past_signature(&forms->lexer);
    if (!end)
        return false;
    td_emit(&forms->events, TD_EVENT_HEADING, TD_NOWHERE);
    for (unsigned at = 0; at < end && forms->events.count == 1; at++)
        if (td_look(&forms->lexer, at)->labels > 1)
            td_note(forms, td_look(&forms->lexer, at)->start.place,
                    TD_MARK("this list is a parameter's default, and is not read"));
    td_start_block(forms, end);
    td_take(&forms->lexer, end);
    forms->position = (td_position_state){0};
    return true;
}
