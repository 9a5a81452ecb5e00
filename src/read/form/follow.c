/* What stands between a variable's value and a call. Any of three things is an obstacle: a block that opens or closes,
 * a second value (variables.c sees that), and a mention. A call and a line that builds a tree take the names in them
 * along, so those are not seen here. */
#include "read/form/form.h"

void td_end_block(td_forms *forms, const td_token *token)
{
    td_variable **first = &forms->variables.of_block[forms->variables.in_block];
    for (; *first; *first = (*first)->newer) {
        td_obstruct(*first, token);
        (*first)->spent = true;
    }
}

void td_reuse_name(td_forms *forms, const td_token *name)
{
    td_variable *variable = td_find_own(&forms->variables, name);
    td_obstruct(variable, name);
    if (variable)
        variable->reused = forms->follow.indent;
}

void td_start_block(td_forms *forms, unsigned names)
{
    td_end_block(forms, td_look(&forms->lexer, 0));
    forms->follow.indent++;
    forms->follow.opens_block |= !forms->variables.in_block;
    for (unsigned at = 0; at < names; at++)
        td_reuse_name(forms, td_look(&forms->lexer, at));
}

static uint64_t end_of_bracket(td_lexer *lexer)
{
    unsigned end = td_past_bracket(lexer, 0);
    return end ? td_look(lexer, end - 1)->end.offset : 0;
}

/* block = "{" | "}" | "=>" | " ->" | three quotes | "#if" ..., but the braces after = ( , [ hold data. */
static void see_mark(td_forms *forms, const td_token *mark)
{
    td_lexer *lexer = &forms->lexer;
    td_follow_state *state = &forms->follow;
    const td_token *before = &lexer->taken;
    bool is_arrow = mark->mark == '>' && (before->mark == '=' || (before->mark == '-' && !before->lead.touches));
    if (td_is_one_of(mark->mark, "\"'") && mark->lead.doubled && before->lead.doubled)
        td_end_block(forms, mark);
    /* The forms will pass over the rest of the line. But it may be a string's, or go on after Python's n // 2; */
    bool is_code = mark->lead.quote, follows_code = !mark->lead.first;
    for (unsigned at = 1; (is_code || follows_code) && td_is_comment(lexer, 0, before) && !td_ends_line_at(lexer, at);
         at++) {
        if (is_code)
            td_obstruct(td_find_own(&forms->variables, td_look(lexer, at)), mark);
        is_code |= mark->mark == '/' && td_mark_at(lexer, at, ";");
    }
    if (mark->mark == '#' && mark->lead.first && td_look(lexer, 1)->lead.touches &&
        td_is(td_look(lexer, 1), TD_WORD_CONTROL))
        td_end_block(forms, mark);
    if (mark->lead.quote || mark->start.offset < state->data_end)
        return;
    if (mark->mark == '(' && mark->start.offset >= state->arguments_end) {
        state->arguments_end = end_of_bracket(lexer);
    } else if (mark->mark == '{' && td_token_is_mark(before, "=(,[") && forms->variables.of_block[0]) {
        state->data_end = end_of_bracket(lexer);
    } else if (is_arrow || td_is_one_of(mark->mark, "{}")) {
        td_end_block(forms, mark);
        state->arguments_end = 0;
    }
}

/* block = ("if" | "for" names "in" | "else" ...) line. A call in the condition of an `if` is still outside. */
static void see_control(td_forms *forms, const td_token *word)
{
    td_lexer *lexer = &forms->lexer;
    unsigned at = 1;
    while (!td_ends_line_at(lexer, at) && !td_past_call_name(lexer, at) && !td_is(td_look(lexer, at), TD_WORD_IN) &&
           !td_mark_at(lexer, at, "{;"))
        at++;
    if (td_is(word, TD_WORD_IF) && td_past_call_name(lexer, at))
        forms->follow.opens_block |= !forms->variables.in_block;
    else
        td_start_block(forms, td_is(word, TD_WORD_FOR) ? at : 0);
}

/* change = name {"." word | "[" ... "]"} (operator "=" | "++" | "--" | "." changing-method), as a statement.
 * It also spoils a case that has the variable's value by name, and no call. */
static bool is_changed(td_lexer *lexer)
{
    unsigned at = 1;
    if (lexer->taken.lead.doubled && td_token_is_mark(&lexer->taken, "+-"))
        return td_mark_at(lexer, 1, ";"); /* or else it may be an option or a dash */
    if (!td_look(lexer, 0)->lead.first && !td_token_is_mark(&lexer->taken, ";$"))
        return false;
    while (td_look(lexer, at)->lead.touches && !td_ends_line_at(lexer, at) && !td_mark_at(lexer, at, "=(,;:+*") &&
           !(td_mark_at(lexer, at, "-") && !td_mark_at(lexer, at + 1, ">")))
        at++;
    unsigned sign = td_past(lexer, at, "+-*/%^&|");
    if (td_mark_at(lexer, at, "("))
        return td_is(td_look(lexer, at - 1), TD_WORD_CHANGE);
    if (!td_mark_at(lexer, sign, "="))
        return sign == at + 2 && td_mark_at(lexer, at, "+-") && td_ends_line_at(lexer, td_past(lexer, sign, ";"));
    bool is_sentence = td_kind_at(lexer, sign + 1) == TD_TOKEN_NUMBER && td_kind_at(lexer, sign + 2) == TD_TOKEN_WORD;
    return sign > td_past(lexer, 1, "\"'`") && !td_mark_at(lexer, sign + 1, "=>") && !is_sentence &&
           !td_past_sign(lexer, 0);
}

/* length = ("len" | "sizeof" ...) "(" name | name "." ("size" | "length" ...), with nothing assigned to it. */
static void see_word(td_forms *forms, const td_token *word)
{
    td_lexer *lexer = &forms->lexer;
    if (td_is(word, TD_WORD_LENGTH) && td_mark_at(lexer, 1, "("))
        forms->follow.allowed_end = td_look(lexer, td_past(lexer, 2, "$*"))->end.offset;
    bool may_change =
        td_is(word, TD_WORD_CHANGE) && td_mark_at(lexer, 1, "(") && td_is(td_look(lexer, 2), TD_WORD_ROOT);
    td_variable *variable = td_find_own(&forms->variables, may_change ? td_look(lexer, 2) : word);
    if (may_change && variable && !variable->spent) /* it may be a case by name */
        td_note(forms, word->start.place, TD_MARK("this code may change the variable, which is read as it was before"));
    if (!variable || word->start.offset < forms->follow.allowed_end)
        return;
    if (td_mark_at(lexer, 1, "=") && td_find_tree(lexer, &forms->variables, 2).variable == variable)
        return; /* root = build(root) */
    if (is_changed(lexer) && !word->lead.quote && !forms->skip.skips && !variable->reused && !variable->spent)
        td_emit(&forms->events, TD_EVENT_ALTERED, word->start.place)->variable = variable;
    else if (variable->is_list && td_mark_at(lexer, 1, ".") && td_is(td_look(lexer, 2), TD_WORD_LENGTH) &&
             !is_changed(lexer))
        return;
    td_obstruct(variable, word);
}

void td_follow(td_forms *forms)
{
    td_follow_state *state = &forms->follow;
    const td_token *token = td_look(&forms->lexer, 0);
    bool is_code = !token->lead.quote, in_block = forms->variables.in_block;
    if (token->start.offset < state->seen_end || token->lead.in_block != in_block || forms->table.in_row)
        return;
    state->seen_end = token->start.offset + 1;
    if (token->lead.starts_line && is_code && (token->kind == TD_TOKEN_WORD || token->mark == '$')) {
        state->indent = token->start.place.column + 3 * (uint64_t)token->lead.tabs;
        if (state->indent < state->block_indent[in_block])
            td_end_block(forms, token);
    }
    if (!forms->variables.of_block[in_block])
        state->block_indent[in_block] = state->opens_block ? 0 : state->indent;
    if (token->kind == TD_TOKEN_NEWLINE && state->opens_block && is_code) {
        td_end_block(forms, token);
        state->opens_block = false;
    } else if (token->kind == TD_TOKEN_MARK) {
        see_mark(forms, token);
    } else if (td_is(token, TD_WORD_CONTROL) && is_code && token->mark >= 'a' && forms->lexer.taken.mark != '.') {
        see_control(forms, token);
    } else if (token->kind == TD_TOKEN_WORD) {
        see_word(forms, token);
    }
}
