/* By position: a list, n and x in a row, with only space, one comma, quotes or brackets between. */
#include "read/form/form.h"

/* Can that token stand between them? A headerless table parts its cells as a comma would. */
static bool parts(const td_token *token, unsigned *commas)
{
    if (td_token_is_mark(token, ",|;"))
        return ++*commas == 1;
    return td_token_is_mark(token, TD_WRAPPING "()]}") || (token->mark == '>' && token->lead.first);
}

bool td_list_later_on_line(td_lexer *lexer, unsigned at)
{
    while (!td_ends_line_at(lexer, at) && td_kind_at(lexer, at) != TD_TOKEN_LIST && !td_mark_at(lexer, at, ")]};#/"))
        at++;
    return td_kind_at(lexer, at) == TD_TOKEN_LIST;
}

/* A number that starts a line may instead number a sentence, a row or the next case, or be the top of a drawing. */
static bool joins(td_lexer *lexer, unsigned at, bool on_later_line)
{
    const td_token *number = td_look(lexer, at);
    if (number->kind != TD_TOKEN_NUMBER || !on_later_line)
        return number->kind == TD_TOKEN_NUMBER;
    const td_token *next = td_look(lexer, at + 1);
    if (td_token_is_mark(next, ".):")) {
        const td_token *third = td_look(lexer, td_past(lexer, at + 2, TD_WRAPPING));
        if (third->kind == TD_TOKEN_NEWLINE && (next->mark != ')' || number->lead.touches)) {
            unsigned below = td_past(lexer, at + 2, TD_WRAPPING "\n");
            bool ends_paragraph = td_kind_at(lexer, at + 3) == TD_TOKEN_NEWLINE && !td_before(lexer, at)->lead.first;
            return ends_paragraph ||
                   (!td_is_opener(td_look(lexer, below)->mark) && td_name_at(lexer, below) != TD_NAME_ROOT);
        }
        return third->kind != TD_TOKEN_WORD && !td_is_opener(third->mark);
    }
    if (next->kind == TD_TOKEN_WORD)
        return td_name_at(lexer, at + 1) != TD_NAME_NONE || td_is_answer(next) || td_token_cue(next) != TD_CUE_NONE;
    if (td_token_is_mark(next, "/%"))
        return td_is_comment(lexer, at + 1, number);
    bool in_string = td_is_quote(next->mark) && number->lead.starts_line;
    return (in_string || !td_list_later_on_line(lexer, at)) && (number->lead.touches || !td_above_branches(lexer, at));
}

unsigned td_numbers_after(td_lexer *lexer, unsigned at)
{
    unsigned numbers = 0;
    for (; numbers < 2; numbers++) {
        bool on_later_line = false;
        unsigned commas = 0;
        do {
            unsigned from = at + 1;
            at = td_past(lexer, from, "\n");
            on_later_line |= at > from;
        } while (parts(td_look(lexer, at), &commas));
        if (!joins(lexer, at, on_later_line))
            break;
    }
    return numbers;
}

bool td_has_n_and_x(td_lexer *lexer, unsigned at, const char *marks)
{
    return td_kind_at(lexer, at) == TD_TOKEN_LIST && td_numbers_after(lexer, at) == 2 &&
           td_look(lexer, td_past(lexer, at + 1, marks))->value == td_look(lexer, at)->labels;
}

void td_claim_list(td_forms *forms, unsigned at, bool named, td_variable *variable)
{
    td_take(&forms->lexer, at);
    const td_token *list = td_look(&forms->lexer, 0);
    td_emit(&forms->events, TD_EVENT_LIST, list->start.place)->flags = named ? TD_NAMED : 0;
    if (variable)
        variable->claimed = true;
    forms->after_blank = false;
    forms->position = (td_position_state){TD_WANTS_N, 0, td_is_digit(list->mark), true};
}

void td_finish_value(td_forms *forms, const td_token *value, td_name name, unsigned flags)
{
    td_lexer *lexer = &forms->lexer;
    td_emit_value(&forms->events, name, TD_CUE_NONE, value, flags);
    bool is_last = flags & TD_NAMED || name == TD_NAME_X;
    forms->position = (td_position_state){is_last ? TD_WANTS_NOTHING : TD_WANTS_X, 0, forms->position.after_bare, true};
    if (!is_last || value->kind != TD_TOKEN_NUMBER)
        return;

    unsigned at = td_past(lexer, 0, TD_WRAPPING);
    const td_token *next = td_look(lexer, td_mark_at(lexer, at, ",") ? td_past(lexer, at + 1, "*") : at);
    if (next->kind == TD_TOKEN_NUMBER) {
        TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, next->start.place,
                name == TD_NAME_X ? TD_MARK("stray number {number} after x: a case is a list, n and x")
                                  : TD_MARK("stray number {number} after n: a case is a list, n and x"),
                next->text);
        td_take_line(lexer);
    } else if (!(flags & TD_NAMED) && next->mark >= TD_AT_END) {
        td_emit(&forms->events, TD_EVENT_WHOLE, TD_NOWHERE);
    }
}

/* n and x of a bare list come from lines of at most two numbers. After brackets, a third is a stray one. */
static bool starts_bare_list(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned items = td_bare_items(lexer, 0);
    const td_token *second = items ? td_look(lexer, td_past(lexer, 1, ",")) : NULL;
    return items && ((second->mark != '#' && td_is(second, TD_WORD_HOLE)) || (items > 2 && forms->position.after_bare));
}

/* by-position = list parts n parts x, where parts = {space | newline | quote | bracket}, with at most one "," */
bool td_form_position(td_forms *forms)
{
    td_position_state *state = &forms->position;
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    if (state->wants == TD_WANTS_NOTHING || token->kind == TD_TOKEN_NEWLINE)
        return false;
    if (parts(token, &state->commas)) {
        td_take(lexer, 1);
        return true;
    }
    bool starts_line = token->lead.first || (lexer->taken.lead.first && lexer->taken.kind == TD_TOKEN_MARK);
    if (joins(lexer, 0, starts_line) && !(token->lead.first && starts_bare_list(forms))) {
        td_token value = *token;
        if (!td_is_comment(lexer, 1, token))
            td_value_at(lexer, 0, &value);
        td_take(lexer, 1);
        td_finish_value(forms, &value, state->wants == TD_WANTS_N ? TD_NAME_N : TD_NAME_X, 0);
        return true;
    }
    if (state->wants == TD_WANTS_N && td_changes_list(lexer, 0))
        td_refuse_changed_list(forms, token->start.place);
    state->wants = TD_WANTS_NOTHING;
    return false;
}
