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
            found->end = td_kind_at(lexer, at) == TD_TOKEN_NEWLINE ? found->end : at + 1;
        }
        if (found->end <= found->at)
            return 0;
        at += td_mark_at(lexer, at, ",");
    }
    at = bracketed ? td_past(lexer, at, "\n") : at;
    return !bracketed || td_mark_at(lexer, at, ")") ? at : 0;
}

/* Stores a number or a known variable's; otherwise a word, which is empty unless the argument starts as a number. An n
 * that code has counted is empty too, since n may be left out. */
static void evaluate(td_forms *forms, argument given, td_name name, td_token *value)
{
    td_lexer *lexer = &forms->lexer;
    given.at = td_past(lexer, given.at, "$");
    const td_variable *variable = td_find_variable(&forms->variables, td_look(lexer, given.at));
    *value = variable && !variable->is_list ? variable->value : *td_look(lexer, given.at);
    if (value->kind != TD_TOKEN_NUMBER && (name == TD_NAME_N || !variable || variable->is_list))
        td_token_start(value, value->start);
    for (unsigned at = given.at + 1; value->length && at < given.end && !td_is_comment(lexer, at, value); at++)
        td_token_join(value, td_look(lexer, at));
}

static void refuse_unknown_tree(td_forms *forms, const td_token *tree)
{
    TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, tree->start.place,
            "this call's tree, '{name}', was given no list, or has changed since; a tree built by constructors or by "
            "root.left = ... is not read, so write it as a list such as [1,2,3]",
            tree->text);
}

bool td_form_call(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    unsigned start = td_past_call_name(lexer, 0);
    if (!start || td_is(&lexer->taken, TD_WORD_DEFINE))
        return false;
    unsigned first = td_past(lexer, start + td_mark_at(lexer, start, "("), "\n");
    first = td_name_at(lexer, first) == TD_NAME_ROOT ? td_past_sign(lexer, first) : first;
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
            refuse_unknown_tree(forms, td_look(lexer, first)); /* constructors too long to look past */
        td_take(lexer, start);
        return true;
    }

    td_variable *variable =
        tree.kind == TD_TREE_LIST ? td_remember(&forms->variables, NULL, lexer, list, true) : tree.variable;
    bool is_literal = td_kind_at(lexer, given[TD_NAME_X].at) == TD_TOKEN_NUMBER;
    if (variable) {
        td_event *call = td_emit(&forms->events, TD_EVENT_CALL, td_look(lexer, 0)->start.place);
        call->variable = variable;
        call->named = !is_literal;
        evaluate(forms, given[TD_NAME_N], TD_NAME_N, &call->value[TD_NAME_N]);
        evaluate(forms, given[TD_NAME_X], TD_NAME_X, &call->value[TD_NAME_X]);
        if (!call->value[TD_NAME_X].length) { /* a loop or a definition, and no case */
            call->kind = TD_EVENT_SPARE;
            /* A definition has no number for n, and an unclaimed list gets a note itself. */
            if (call->value[TD_NAME_N].kind == TD_TOKEN_NUMBER && variable->claimed)
                td_note(forms, call->place,
                        TD_MARK("this call's x is not known, so it is not read; write x as a number"));
        }
    } else if (is_literal) {
        refuse_unknown_tree(forms, td_look(lexer, given[TD_NAME_ROOT].at));
    }
    /* Other arguments may hold what the other forms read. */
    td_take(lexer, variable || is_literal ? end : start);
    forms->position = (td_position_state){.answer_next = variable != NULL};
    return true;
}
