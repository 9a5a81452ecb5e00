/* Which case an n or an x belongs to. */
#include "read/assembly.h"

static td_place first_place(const td_field pair[2])
{
    bool n_first = pair[N].given && pair[N].token.start.offset < pair[X].token.start.offset;
    return pair[n_first ? N : X].token.start.place;
}

/* A lone one is prose, n = 0 is a counter, and prose may restate the last case. */
static bool is_stray(const td_assembler *a, const td_field pair[2])
{
    return is_numeric(&pair[N]) && is_numeric(&pair[X]) && distance(pair[N].moment, pair[X].moment) != APART &&
           value_of(&pair[N]) != 0 &&
           !(is_in_running_text(a, a->depth) && a->lists > 0 && value_of(&pair[N]) == a->last.n &&
             value_of(&pair[X]) == a->last.x);
}

td_status td_refuse_stray(td_assembler *a, td_place place, td_error *error)
{
    td_error refusal;
    TD_TELL(&refusal, TD_ERROR_SYNTAX, place,
            "n and x with no list: a case also needs its tree, such as root = [1,2,3]; one that constructors build "
            "is not read, so write it as a list");
    return td_refuse_or_note(a, &refusal, record_of(a)->is_comment, error);
}

/* Clears the fields that wait, which no list will now take. */
td_status td_drop_waiting(td_assembler *a, td_error *error)
{
    td_record *record = record_of(a);
    td_field *waiting = record->waiting;
    if (a->state == TD_DOUBTED && a->own_depth == a->depth)
        return td_hand_over(a, error);
    FIRST(td_pair_with_spare(a, error));
    /* Code is full of roots that are no lists, so in running text only an x on the same line makes one a case. */
    bool lacks_tree = record->no_tree.line && is_numeric(&waiting[X]) && a->lists == record->lists_before_no_tree &&
                      (record->is_null || !is_in_running_text(a, a->depth) ||
                       waiting[X].token.start.place.line == record->no_tree.line);
    bool is_damaged = is_stray(a, waiting) || (record->had_spare && is_numeric(&waiting[X]) && !record->had_list);
    if ((lacks_tree || is_damaged) && !record->under_key && !record->is_comment)
        FIRST(td_hand_over(a, error));
    td_place place = is_damaged ? first_place(waiting) : TD_NOWHERE;
    bool restates = a->lists > 0 && value_of(&waiting[X]) == a->last.x && waiting[X].moment.line != a->now.line;
    if (is_numeric(&waiting[X]) && !restates)
        record->dropped_x = waiting[X];
    waiting[N].given = waiting[X].given = false;
    if (record->under_key) { /* just data, if the object around it turns out to be a case */
        keep_first(&record->stray, place);
    } else if (lacks_tree) {
        td_error refusal;
        if (record->is_null)
            td_fail_empty(&refusal, record->no_tree);
        else
            TD_TELL(&refusal, TD_ERROR_SYNTAX, record->no_tree,
                    "this root is no list; a tree that constructors build is not read, so write it as a list such "
                    "as [1,2,3]");
        record->no_tree = TD_NOWHERE;
        return td_refuse_or_note(a, &refusal, record->is_comment, error);
    } else if (is_damaged) {
        return td_refuse_stray(a, place, error);
    }
    return TD_READ_ON;
}

static td_field field_of(const td_assembler *a, const td_token *token, unsigned flags)
{
    return (td_field){token->length > 0, false, flags & TD_NAMED, flags & TD_ENDS_PHRASE, a->now, *token};
}

static void set_field(td_assembler *a, int name, const td_token *token, unsigned flags)
{
    a->field[name] = field_of(a, token, flags);
    a->last.x = value_of(&a->field[X]);
    a->grew = a->now;
}

/* A field that came before the list gives way to one that stands nearer to it. */
static td_status give_way(td_assembler *a, const td_event *event, td_error *error)
{
    td_field *own = &a->field[event->name], *n = &a->field[N];
    int apart = distance(own->moment, a->began), near = distance(a->now, a->began);
    bool overruled = own->given && own->early && (!(event->flags & TD_NAMED) || near < apart);
    if (overruled && value_of(own) != event->value[0].value && n->early && a->field[X].early && is_stray(a, a->field)) {
        td_place place = first_place(a->field);
        n->given = a->field[X].given = false;
        return td_refuse_stray(a, place, error);
    }
    if (overruled && (event->flags & TD_NAMED) && event->name == TD_NAME_X && apart != APART &&
        a->override_x == TD_NONE && value_of(own) != event->value[0].value)
        return td_refuse_second_x(a, &event->value[0], error);
    own->given &= !overruled;
    if (event->name == TD_NAME_X && n->early && distance(n->moment, a->began) == APART && near != APART)
        n->given = false;
    return TD_READ_ON;
}

td_status td_take_field(td_assembler *a, td_event *event, td_error *error)
{
    td_field *waiting = record_of(a)->waiting, *own = &a->field[event->name];
    td_field value = field_of(a, &event->value[0], event->flags);
    value.given = true;
    bool follows_spare = a->spare && distance(a->spare_moment, a->now) == SAME_LINE && a->began.line != a->now.line;
    bool counts_spare =
        a->spare && event->name == TD_NAME_N && a->field[X].given && value_of(&value) == a->spare->value.labels;
    bool is_own = is_gathering(a) && !waiting[N].given && !waiting[X].given && !follows_spare && !counts_spare;
    if (!is_numeric(&value) && !(event->flags & TD_HELD) && (event->flags & TD_NAMED) &&
        (!is_own || own->given ||
         distance(a->now, a->grew) > (event->flags & TD_ASSIGNED ? SAME_PARAGRAPH : SAME_LINE)))
        return TD_READ_ON; /* "n = len(tree)" in code, or a heading */
    if (is_own) {
        td_status status = give_way(a, event, error);
        event->kind = a->state == TD_IDLE ? TD_EVENT_DONE : event->kind;
        FIRST(status);
    }
    if (is_own && !own->given) {
        set_field(a, (int)event->name, &value.token, event->flags);
        return TD_READ_ON;
    }
    if (!(event->flags & TD_NAMED))
        return TD_READ_ON; /* its list was refused */
    const td_variable *spare = a->spare;
    if (waiting[event->name].given)
        FIRST(td_drop_waiting(a, error));
    if (spare && spare->key && event->name == TD_NAME_X && a->state == TD_WHOLE && is_last_list(a, spare) &&
        distance(own->moment, a->now) != APART)
        a->state = TD_OPEN; /* a variable's list has just taken the x before, and this may be its second */
    waiting[event->name] = value;
    if (is_gathering(a) && event->name == TD_NAME_X && own->given && value_of(own) != value_of(&value) &&
        a->override_x == TD_NONE &&
        (distance(own->moment, a->now) != APART || (own->early && distance(own->moment, a->began) == APART)))
        a->state = TD_DOUBTED;
    return TD_READ_ON;
}

static bool is_same_token(const td_field *field, const td_token *token)
{
    return field->given && td_same_place(field->token.start.place, token->start.place);
}

/* An open case whose list or x changes is refused. Any other field that changes is left out. */
td_status td_take_change(td_assembler *a, const td_event *event, td_error *error)
{
    const td_token *value = &event->variable->value;
    bool is_x = is_same_token(&a->field[X], value) && a->override_x == TD_NONE;
    event->variable->claimed = true;
    a->field[N].given &= a->state != TD_OPEN || !is_same_token(&a->field[N], value);
    for (td_field *field = record_of(a)->waiting; field <= &record_of(a)->waiting[X]; field++)
        field->given &= !is_same_token(field, value);
    if (a->state != TD_OPEN || !(is_x || is_last_list(a, event->variable)))
        return TD_READ_ON;
    a->state = TD_IDLE;
    return TD_REFUSE(
        error, is_x ? TD_ERROR_X : TD_ERROR_SYNTAX, event->place,
        is_x
            ? TD_MARK("code may change this x before it is used, and no code is run; write x as a number")
            : TD_MARK("a tree that code changes, as by root.left = ..., is not read: write the whole of it as a list"));
}

td_status td_take_call(td_assembler *a, td_event *event, td_error *error)
{
    td_field *waiting = record_of(a)->waiting;
    uint64_t x = event->value[X].value;
    bool same = is_last_list(a, event->variable) && (!a->last.by_call || event->flags & TD_BY_VARIABLE);
    if (a->state == TD_DOUBTED && !is_last_list(a, event->variable) && is_same_token(&waiting[X], &event->value[X]))
        a->state = TD_WHOLE; /* the second x is this call's */
    bool restates = same && a->last.x == x && td_token_is_whole(&event->value[X]) && a->state != TD_DOUBTED;
    for (int name = N; name <= X && a->state != TD_DOUBTED; name++) /* the call uses these */
        waiting[name].given &=
            value_of(&waiting[name]) != event->value[name].value && !is_same_token(&waiting[name], &event->value[name]);
    bool gives_x = !is_numeric(&a->field[X]) || a->field[X].early || is_same_token(&a->field[X], &event->value[X]);
    if (!restates && !(same && a->state == TD_OPEN && gives_x)) {
        FIRST(td_drop_waiting(a, error));
        FIRST(td_hand_over(a, error));
        event->kind = TD_EVENT_DONE;
        FIRST(td_open_case(a, event->variable, NULL, 0, error));
    }
    event->variable->claimed = a->last.by_call = true;
    if (a->state == TD_OPEN) {
        set_field(a, N, &event->value[N], 0);
        set_field(a, X, &event->value[X], 0);
        a->state = TD_WHOLE;
    }
    a->grew = a->now;
    return TD_READ_ON;
}
