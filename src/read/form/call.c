/* A call of btreeGameWinningMove, whose arguments may be variables. */
#include "read/form/form.h"

typedef struct argument {
    unsigned at, end;
} argument;

/* Finds the three arguments, by name or in order. Returns where they end. */
static unsigned split_arguments(td_lexer *lexer, unsigned at, argument by_name[3])
{
    static const td_name order[] = {TD_NAME_ROOT, TD_NAME_N, TD_NAME_X};
    bool bracketed = td_mark_at(lexer, at, "("); /* Ruby and Racket need none */
    at += bracketed;
    for (size_t i = 0; i < 3; i++) {
        at = td_past(lexer, at, bracketed ? "\n" : "");
        td_name name = td_name_at(lexer, at);
        argument *found = &by_name[name == TD_NAME_NONE ? order[i] : name];
        found->at = at = name == TD_NAME_NONE ? at : td_past_sign(lexer, at);
        for (unsigned depth = 0; depth || !td_mark_at(lexer, at, ",)"); at++) {
            if (td_kind_at(lexer, at) == TD_TOKEN_END || td_kind_at(lexer, at) == TD_TOKEN_FAR)
                return 0;
            if (!bracketed && at > found->at)
                break;
            depth += td_mark_at(lexer, at, "([{");
            depth -= depth && td_mark_at(lexer, at, ")]}");
            found->end = td_kind_at(lexer, at) == TD_TOKEN_NEWLINE || td_in_comment_at(lexer, at) ? found->end : at + 1;
        }
        if (found->end <= found->at)
            return 0;
        at += td_mark_at(lexer, at, ",");
    }
    at = bracketed ? td_past(lexer, at, "\n") : at;
    return !bracketed || td_mark_at(lexer, at, ")") ? at : 0;
}

/* Stores a number or a known variable's; otherwise a word, which is empty unless the argument starts as a number. An n
 * that code has counted is empty too, since n may be left out. Returns the variable, if it is one. */
static td_variable *evaluate(td_forms *forms, argument given, td_name name, td_token *value)
{
    td_lexer *lexer = &forms->lexer;
    given.at = td_past(lexer, given.at, "$");
    td_variable *variable = td_find_variable(&forms->variables, td_look(lexer, given.at));
    *value = variable && !variable->is_list ? variable->value : *td_look(lexer, given.at);
    if (variable && variable->obstacle)
        td_token_start(value, value->start);
    bool is_expression = variable ? !variable->is_list : td_token_is_mark(value, "+-~");
    if (value->kind != TD_TOKEN_NUMBER && (name == TD_NAME_N || !is_expression))
        td_token_start(value, value->start);
    for (unsigned at = given.at + 1; value->length && at < given.end && !td_is_comment(lexer, at, value); at++)
        td_token_join(value, td_look(lexer, at));
    return variable;
}

static void refuse_unknown_tree(td_forms *forms, unsigned first, td_tree_phrase tree)
{
    TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, td_look(&forms->lexer, first)->start.place,
            "this call's tree is no list; one that constructors or functions make is not read, so write it as a "
            "list such as [1,2,3]");
    forms->events.queue[forms->events.count - 1].variable =
        td_find_variable(&forms->variables, td_look(&forms->lexer, tree.at));
}

/* A parameter, a loop's variable, or one that was given something unknown. */
static bool is_reused(const td_forms *forms, const td_variable *variable)
{
    return variable && variable->reused && variable->reused <= forms->follow.indent;
}

static void note_unknown_tree(td_forms *forms)
{
    td_note(forms, td_look(&forms->lexer, 0)->start.place,
            TD_MARK("this call's tree is not known, so it is not read; write it as a list"));
}

/* Returns false if the call is left to the other forms, since it only passes arguments on. */
static bool take_call(td_forms *forms, const argument given[3], td_tree_phrase tree, bool bracketed)
{
    td_lexer *lexer = &forms->lexer;
    td_place place = td_look(lexer, 0)->start.place;
    const td_token *list = td_look(lexer, tree.at);
    td_token n, x;
    td_variable *used[] = {evaluate(forms, given[TD_NAME_N], TD_NAME_N, &n),
                           evaluate(forms, given[TD_NAME_X], TD_NAME_X, &x),
                           tree.variable ? tree.variable : tree.obstructed};
    bool is_literal = td_kind_at(lexer, given[TD_NAME_X].at) == TD_TOKEN_NUMBER;
    if (tree.changed) {
        td_refuse_changed_list(forms, list->start.place);
        return true;
    }
    bool lacks_x = used[TD_NAME_X] ? is_reused(forms, used[TD_NAME_X]) : !x.length;
    bool lacks_tree = tree.kind != TD_TREE_LIST && (!used[TD_NAME_ROOT] || is_reused(forms, tree.obstructed));
    bool is_quoted = lexer->taken.mark == '`' && !is_literal && tree.kind == TD_TREE_UNKNOWN; /* in a sentence */
    if ((lacks_tree && (lacks_x || (!bracketed && !is_literal))) || is_quoted) {
        if (bracketed && !td_is(td_look(lexer, given[TD_NAME_ROOT].end - 1), TD_WORD_SIDE)) /* or else it recurses */
            note_unknown_tree(forms);
        return false;
    }
    if (lacks_tree && !tree.obstructed) {
        refuse_unknown_tree(forms, given[TD_NAME_ROOT].at, tree);
        return true;
    }
    for (int name = TD_NAME_ROOT; name >= TD_NAME_N; name--) {
        const td_token *word = name == TD_NAME_ROOT ? list : td_look(lexer, td_past(lexer, given[name].at, "$"));
        if (!used[name] || (name == TD_NAME_N && is_reused(forms, used[name])))
            continue;
        used[name]->spent = true;
        if (!used[name]->obstacle || forms->events.count > 0)
            continue;
        TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, word->start.place,
                "'{name}' is not followed past line {line}, since no code is run; write the list and x in the call",
                word->text, TD_DIGITS(used[name]->obstacle));
        forms->events.queue[0].variable = used[TD_NAME_ROOT];
        if (used[TD_NAME_ROOT])
            used[TD_NAME_ROOT]->claimed = true;
    }
    td_variable *variable = tree.variable;
    if (forms->events.count > 0 || (!variable && !(variable = td_remember(&forms->variables, NULL, lexer, list, true))))
        return true;
    td_event *call = td_emit(&forms->events, x.length ? TD_EVENT_CALL : TD_EVENT_SPARE, place);
    call->variable = variable;
    call->flags = is_literal ? 0 : TD_BY_VARIABLE;
    call->value[TD_NAME_N] = n;
    call->value[TD_NAME_X] = x;
    /* An unclaimed list gets a note itself. */
    if (!x.length && variable->claimed && (n.kind == TD_TOKEN_NUMBER || bracketed))
        td_note(forms, place, TD_MARK("this call's x is not known, so it is not read; write x as a number"));
    return true;
}

/* call = "btreeGameWinningMove" ["("] argument "," argument "," argument [")"], where argument = [name "="] value */
bool td_form_call(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned start = td_past_call_name(lexer, 0);
    if (!start || td_is(&lexer->taken, TD_WORD_DEFINE))
        return false;
    unsigned first = td_past(lexer, start + td_mark_at(lexer, start, "("), "\n");
    first = td_name_at(lexer, first) == TD_NAME_ROOT ? td_past_sign(lexer, first) : first;
    for (unsigned at = start;
         !td_ends_line_at(lexer, at) && !td_is_comment(lexer, at, td_before(lexer, at)) && !td_mark_at(lexer, at, ";{");
         at++)
        if (td_is(td_look(lexer, at), TD_WORD_FOR) && !td_look(lexer, at)->lead.quote) /* a loop around it */
            td_end_block(forms, td_look(lexer, at));
    td_tree_phrase tree = td_find_tree(lexer, &forms->variables, first); /* first, since it may join tokens */
    argument given[3] = {{0}};
    unsigned end = split_arguments(lexer, start, given);
    if (end && given[TD_NAME_ROOT].at != first) {
        tree = td_find_tree(lexer, &forms->variables, given[TD_NAME_ROOT].at);
        end = split_arguments(lexer, start, given);
    }
    const td_token *list = td_look(lexer, tree.at);
    if (tree.kind == TD_TREE_LIST && (!end || list->kind != TD_TOKEN_LIST)) {
        td_claim_list(forms, tree.at, false, NULL);
        return true;
    }
    if (!end || !given[TD_NAME_N].end || !given[TD_NAME_X].end || !given[TD_NAME_ROOT].end) {
        if (td_is(td_look(lexer, tree.at - 1), TD_WORD_NODE) && td_mark_at(lexer, start, "(") &&
            td_is_one_of(list->mark, "({"))
            refuse_unknown_tree(forms, first, tree); /* constructors too long to look past */
        else if (td_mark_at(lexer, start, "(") && td_mark_at(lexer, first, "*."))
            note_unknown_tree(forms);
        td_take(lexer, start);
        return true;
    }

    bool is_taken = take_call(forms, given, tree, td_mark_at(lexer, start, "("));
    td_take(lexer, is_taken ? end : start); /* other arguments may hold what the other forms read */
    forms->position = (td_position_state){.answer_next = is_taken};
    return true;
}
