/* The case in hand: opening it with a list, and handing it over. */
#include "read/assembly.h"

/* In asides and comments, what is no whole case only gets a note. */
td_status td_refuse_or_note(td_assembler *a, const td_error *refusal, bool in_comment, td_error *error)
{
    if (a->in_asides || in_comment) {
        td_pass_on_note(a->notes, refusal);
        return TD_READ_ON;
    }
    a->refused = true;
    return td_fail_as(error, refusal);
}

td_status td_refuse_second_x(td_assembler *a, const td_token *second, td_error *error)
{
    const td_token *first = &a->field[X].token;
    a->state = TD_IDLE;
    return TD_REFUSE(
        error, TD_ERROR_X, second->start.place,
        "x is {second} here, but {first} at line {line}, column {column}, and there is only one list; keep one x",
        second->text, first->text, TD_DIGITS(first->start.place.line), TD_DIGITS(first->start.place.column));
}

/* Did another x stand before the list, with as good a claim as the x that the case took? */
static bool has_rival(const td_assembler *a)
{
    const td_field *x = &a->field[X], *rival = &a->rival;
    if (!rival->given || !x->given || !x->named || a->override_x != TD_NONE || value_of(rival) == value_of(x) ||
        distance(rival->moment, a->began) == APART)
        return false;
    bool is_nearer = distance(x->moment, a->began) < distance(rival->moment, a->began);
    return !is_nearer && (!a->named || (x->early && x->ends_phrase && !rival->ends_phrase));
}

td_status td_hand_over(td_assembler *a, td_error *error)
{
    if (a->state == TD_IDLE)
        return TD_READ_ON;
    if (a->state == TD_DOUBTED) {
        td_field *waiting = a->records[a->own_depth].waiting;
        waiting[N].given = waiting[X].given = false;
        return td_refuse_second_x(a, &waiting[X].token, error);
    }
    if (has_rival(a))
        return td_refuse_second_x(a, &a->rival.token, error);
    a->state = TD_IDLE;
    if (a->in_asides && !a->named && !a->field[X].given && (needs_x(a) || a->list.fault.code != TD_OK)) {
        a->lists--;
        if (a->list.fault.code == TD_OK && a->list.items.shape.nodes > 1)
            td_add_note(a->notes, a->last.list, TD_MARK("this list in a comment has no n and x, and is not read"));
        return TD_READ_ON;
    }
    return td_check_case(a, error);
}

td_status td_read_remembered(td_list_reader *list, const td_variable *variable, td_error *error)
{
    td_bytes text = {variable->text, variable->size, 0};
    td_cursor cursor;
    if (variable->size == 0)
        return TD_REFUSE(
            error, TD_ERROR_LIMIT, variable->value.start.place,
            "this list is used again later, but only one in brackets within the limit of 1 MiB is remembered");
    if (!td_cursor_open_excerpt(&cursor, &text, variable->value.start.place))
        return td_fail_memory(error);
    td_status status = td_read_list(list, &cursor, 0, TD_NONE, error);
    td_cursor_close(&cursor);
    return status;
}

/* Opens a case, whose list is the variable's or the lexer's next token. It takes the fields that wait. */
td_status td_open_case(td_assembler *a, td_variable *variable, td_lexer *lexer, int delimiter, td_error *error)
{
    assert(a->state == TD_IDLE);
    td_record *record = record_of(a);
    for (int name = N; name <= X; name++) {
        a->field[name] = record->waiting[name];
        a->field[name].early = true;
        record->waiting[name].given = false;
    }
    td_open_answer(a);
    a->rival.given = false;
    if (record->dropped_x.given && !variable)
        a->rival = record->dropped_x;
    record->dropped_x.given = false;
    record->had_list = true;
    record->no_tree = TD_NOWHERE;
    a->lists++;
    a->began = a->grew = a->now;
    a->own_depth = a->depth;
    a->new_item = a->named = a->last.by_call = false;
    a->spare = NULL;
    a->last.x = value_of(&a->field[X]);

    /* The case is refused for this n whatever the list holds, and the list may be endless. */
    if (a->field[N].given && td_token_is_whole(&a->field[N].token) && value_of(&a->field[N]) > TD_MAX_NODES) {
        a->list.fault.code = TD_OK;
        a->ended = true;
        return td_check_case(a, error);
    }
    int32_t x = a->override_x == TD_NONE && a->last.x <= INT32_MAX ? (int32_t)a->last.x : a->override_x;
    td_error fault;
    td_status status = variable ? td_read_remembered(&a->list, variable, &fault)
                                : td_read_list(&a->list, td_leave_tokens(lexer), delimiter, x, &fault);
    if (variable)
        variable->claimed = true;
    a->last.list = variable ? variable->value.start.place : a->list.syntax.opened;
    a->ended = status != TD_OK && !variable;
    if (status != TD_OK)
        return td_fail_as(error, &fault);
    a->last.n = a->list.items.shape.nodes;
    a->state = TD_OPEN;
    return TD_READ_ON;
}
