#include "read/assembler.h"

#include "tree/tree.h"

/* Returns from the caller if there is something to hand over first. */
#define FIRST(step)                                                                                                    \
    do {                                                                                                               \
        td_status status_ = (step);                                                                                    \
        if (status_ != TD_READ_ON)                                                                                     \
            return status_;                                                                                            \
    } while (0)

enum { N = TD_NAME_N, X = TD_NAME_X };
enum { SAME_LINE, SAME_PARAGRAPH, APART };

static int distance(td_moment a, td_moment b)
{
    return a.paragraph != b.paragraph ? APART : a.line != b.line ? SAME_PARAGRAPH : SAME_LINE;
}

static td_record *record_of(td_assembler *a)
{
    return &a->records[a->depth];
}

static void keep_first(td_place *kept, td_place place)
{
    *kept = kept->line ? *kept : place;
}

static bool is_gathering(const td_assembler *a)
{
    return (a->state == TD_OPEN || a->state == TD_DOUBTED) && a->own_depth == a->depth;
}

static bool needs_x(const td_assembler *a)
{
    return a->override_x == TD_NONE && !a->x_optional;
}

static uint64_t value_of(const td_field *field)
{
    return field->given && td_token_is_whole(&field->token) ? field->token.value : UINT64_MAX;
}

/* ---- Handing over ---- */

static void state_answer(td_answer *to, td_answer stated)
{
    if (stated.cue > to->cue)
        *to = stated;
}

/* An answer that no list came after belongs to the case before it, unless another x stands between them. */
static void place_answer(td_assembler *a)
{
    td_answer *answer = &record_of(a)->answer;
    if (answer->cue != TD_CUE_NONE && answer->after_other_x)
        td_add_note(a->notes, answer->place,
                    TD_MARK("this answer follows an x that has no list; write the list with that x"));
    else
        state_answer(&a->answer, *answer);
    answer->cue = TD_CUE_NONE;
}

/* In asides, what is no whole case only gets a note. */
static td_status refuse(td_assembler *a, const td_error *refusal, td_error *error)
{
    if (a->in_asides) {
        td_pass_on_note(a->notes, refusal);
        return TD_READ_ON;
    }
    a->refused = true;
    return td_fail_as(error, refusal);
}

static td_status refuse_second_x(td_assembler *a, const td_token *second, td_error *error)
{
    const td_token *first = &a->field[X].token;
    a->state = TD_IDLE;
    return TD_REFUSE(
        error, TD_ERROR_X, second->start.place,
        "x is {second} here, but {first} at line {line}, column {column}, and there is only one list; keep one x",
        second->text, first->text, TD_DIGITS(first->start.place.line), TD_DIGITS(first->start.place.column));
}

static td_status check_case(td_assembler *a, td_error *error)
{
    a->found.x = a->override_x;
    a->found.answer = a->answer;
    if (a->answer.cue == TD_CUE_UNCLEAR) {
        a->found.answer.cue = TD_CUE_NONE;
        if (a->awaits_answer)
            td_add_note(a->notes, a->answer.place,
                        TD_MARK("this is not checked; an answer is one true or false, under a label such as Expected"));
    }
    return td_check_case(&a->list, a->field, a->x_optional, &a->found, error);
}

static td_status hand_over(td_assembler *a, td_error *error)
{
    if (a->state == TD_IDLE)
        return TD_READ_ON;
    if (a->state == TD_DOUBTED) {
        td_field *waiting = a->records[a->own_depth].waiting;
        waiting[N].given = waiting[X].given = false;
        return refuse_second_x(a, &waiting[X].token, error);
    }
    a->state = TD_IDLE;
    if (a->in_asides && !a->named && !a->field[X].given && (needs_x(a) || a->list.fault.code != TD_OK)) {
        a->lists--;
        if (a->list.fault.code == TD_OK && a->list.items.shape.nodes > 1)
            td_add_note(a->notes, a->last.list, TD_MARK("this list in a comment has no n and x, and is not read"));
        return TD_READ_ON;
    }
    return check_case(a, error);
}

td_status td_hand_over_if_whole(td_assembler *a, td_error *error)
{
    return a->state == TD_WHOLE && !a->awaits_answer ? hand_over(a, error) : TD_READ_ON;
}

/* ---- Lists ---- */

static td_status read_remembered(td_list_reader *list, const td_variable *variable, td_error *error)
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
static td_status open_case(td_assembler *a, td_variable *variable, td_lexer *lexer, int delimiter, td_error *error)
{
    assert(a->state == TD_IDLE);
    td_record *record = record_of(a);
    for (int name = N; name <= X; name++) {
        a->field[name] = record->waiting[name];
        a->field[name].early = true;
        record->waiting[name].given = false;
    }
    a->answer = record->answer;
    a->answer.early = true;
    record->answer.cue = TD_CUE_NONE;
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
        return check_case(a, error);
    }
    int32_t x = a->override_x == TD_NONE && a->last.x <= INT32_MAX ? (int32_t)a->last.x : a->override_x;
    td_error fault;
    td_status status = variable ? read_remembered(&a->list, variable, &fault)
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

static td_status is_tree(td_assembler *a, const td_variable *spare, bool *result, td_error *error)
{
    td_error fault;
    td_status status = spare->value.labels > 1 ? read_remembered(&a->spare_list, spare, &fault) : TD_ERROR_EMPTY;
    *result = status == TD_OK && (a->spare_list.fault.code == TD_OK || a->spare_list.fault.code == TD_ERROR_LAYOUT);
    return status == TD_ERROR_MEMORY ? td_fail_memory(error) : TD_READ_ON;
}

td_status td_settle_spare(td_assembler *a, td_variable *spare, td_error *error)
{
    bool is_case = false;
    if (spare == a->spare)
        a->spare = NULL;
    if (!spare->claimed)
        FIRST(is_tree(a, spare, &is_case, error));
    if (is_case && !needs_x(a)) {
        FIRST(hand_over(a, error));
        td_record outer = *record_of(a); /* what waits there is not this list's */
        *record_of(a) = (td_record){0};
        td_status status = open_case(a, spare, NULL, 0, error);
        *record_of(a) = outer;
        a->state = a->state == TD_OPEN ? TD_WHOLE : a->state;
        return status == TD_READ_ON ? hand_over(a, error) : status;
    }
    if (is_case)
        td_add_note(a->notes, spare->value.start.place,
                    TD_MARK("nothing uses this list; to make it a case, write n and x after it"));
    spare->claimed = true;
    return TD_READ_ON;
}

/* ---- n and x with no list ---- */

static bool is_numeric(const td_field *field)
{
    return field->given && (td_is_digit(field->token.mark) || field->token.kind == TD_TOKEN_NUMBER);
}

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
           !(a->depth == 0 && a->lists > 0 && value_of(&pair[N]) == a->last.n && value_of(&pair[X]) == a->last.x);
}

static td_status refuse_stray(td_assembler *a, td_place place, td_error *error)
{
    td_error refusal;
    TD_TELL(&refusal, TD_ERROR_SYNTAX, place,
            "n and x with no list: a case also needs its tree, such as root = [1,2,3]; one that constructors build "
            "is not read, so write it as a list");
    return refuse(a, &refusal, error);
}

/* A list that nothing claimed takes the n and x that are named after it. */
static td_status pair_with_spare(td_assembler *a, td_error *error)
{
    const td_field *waiting = record_of(a)->waiting;
    td_variable *spare = a->spare;
    if (!spare || spare->claimed || a->state == TD_DOUBTED || !is_numeric(&waiting[X]) ||
        waiting[X].token.start.offset < spare->value.start.offset)
        return TD_READ_ON;
    bool fits = waiting[N].given && value_of(&waiting[N]) == spare->value.labels;
    if (!fits && distance(a->spare_moment, waiting[X].moment) != APART)
        FIRST(is_tree(a, spare, &fits, error));
    if (!fits)
        return TD_READ_ON;
    FIRST(hand_over(a, error));
    FIRST(open_case(a, spare, NULL, 0, error));
    a->state = a->state == TD_OPEN ? TD_WHOLE : a->state;
    return TD_READ_ON;
}

/* Clears the fields that wait, which no list will now take. */
static td_status drop_waiting(td_assembler *a, td_error *error)
{
    td_record *record = record_of(a);
    td_field *waiting = record->waiting;
    if (a->state == TD_DOUBTED && a->own_depth == a->depth)
        return hand_over(a, error);
    FIRST(pair_with_spare(a, error));
    /* Code is full of roots that are no lists, so in running text only an x on the same line makes one a case. */
    bool lacks_tree = record->no_tree.line && is_numeric(&waiting[X]) && a->lists == record->lists_before_no_tree &&
                      (record->is_null || a->depth > 0 || waiting[X].token.start.place.line == record->no_tree.line);
    bool is_damaged = is_stray(a, waiting) || (record->had_spare && is_numeric(&waiting[X]) && !record->had_list);
    if ((lacks_tree || is_damaged) && !record->under_key)
        FIRST(hand_over(a, error));
    td_place place = is_damaged ? first_place(waiting) : TD_NOWHERE;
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
        return refuse(a, &refusal, error);
    } else if (is_damaged) {
        return refuse_stray(a, place, error);
    }
    return TD_READ_ON;
}

/* ---- Events ---- */

/* Where x is not needed, lists that nothing has claimed are cases, in their order. */
static td_status settle_spares(td_assembler *a, td_variables *variables, const td_variable *except, td_error *error)
{
    for (td_variable *each; (each = variables->unsettled) != NULL; variables->unsettled = each->newer)
        if (each != except)
            FIRST(td_settle_spare(a, each, error));
    return TD_READ_ON;
}

static bool is_last_list(const td_assembler *a, const td_variable *variable)
{
    return a->lists > 0 && td_same_place(variable->value.start.place, a->last.list);
}

static td_status take_list(td_assembler *a, td_forms *forms, td_event *event, td_error *error)
{
    if (event->variable && a->depth == 0 && is_last_list(a, event->variable)) /* root = build(tree) */
        return TD_READ_ON;
    if (!event->named)
        FIRST(drop_waiting(a, error));
    else if (a->state == TD_DOUBTED && a->own_depth == a->depth)
        a->state = TD_WHOLE;
    FIRST(hand_over(a, error));
    if (!needs_x(a))
        FIRST(settle_spares(a, &forms->variables, event->variable, error));
    event->kind = TD_EVENT_DONE;
    FIRST(open_case(a, event->variable, &forms->lexer, event->delimiter, error));
    a->named = event->named;
    return TD_READ_ON;
}

static td_status take_no_tree(td_assembler *a, const td_event *event, td_error *error)
{
    if (record_of(a)->no_tree.line)
        FIRST(drop_waiting(a, error));
    if (a->state == TD_OPEN && is_gathering(a) &&
        (event->sure || (event->variable && is_last_list(a, event->variable))))
        a->state = TD_WHOLE;
    record_of(a)->no_tree = event->place;
    record_of(a)->is_null = event->sure;
    a->null_root = event->sure ? event->place : a->null_root;
    record_of(a)->lists_before_no_tree = a->lists;
    return TD_READ_ON;
}

static void set_field(td_assembler *a, int name, const td_token *token)
{
    a->field[name] = (td_field){token->length > 0, false, a->now, *token};
    a->last.x = value_of(&a->field[X]);
    a->grew = a->now;
}

/* A field that came before the list gives way to one that stands nearer to it. */
static td_status give_way(td_assembler *a, const td_event *event, td_error *error)
{
    td_field *own = &a->field[event->name], *n = &a->field[N];
    int apart = distance(own->moment, a->began), near = distance(a->now, a->began);
    bool overruled = own->given && own->early && (!event->named || near < apart);
    if (overruled && value_of(own) != event->value[0].value && n->early && a->field[X].early && is_stray(a, a->field)) {
        td_place place = first_place(a->field);
        n->given = a->field[X].given = false;
        return refuse_stray(a, place, error);
    }
    if (overruled && event->named && event->name == TD_NAME_X && apart != APART && a->override_x == TD_NONE &&
        value_of(own) != event->value[0].value)
        return refuse_second_x(a, &event->value[0], error);
    own->given &= !overruled;
    if (event->name == TD_NAME_X && n->early && distance(n->moment, a->began) == APART && near != APART)
        n->given = false;
    return TD_READ_ON;
}

static td_status take_field(td_assembler *a, td_event *event, td_error *error)
{
    td_field *waiting = record_of(a)->waiting, *own = &a->field[event->name];
    td_field value = {true, false, a->now, event->value[0]};
    bool follows_spare = a->spare && distance(a->spare_moment, a->now) == SAME_LINE && a->began.line != a->now.line;
    bool is_own = is_gathering(a) && !waiting[N].given && !waiting[X].given && !follows_spare;
    if (!is_numeric(&value) && !event->held && event->named &&
        (!is_own || own->given || distance(a->now, a->grew) > (event->sure ? SAME_PARAGRAPH : SAME_LINE)))
        return TD_READ_ON; /* "n = len(tree)" in code, or a heading */
    if (is_own) {
        td_status status = give_way(a, event, error);
        event->kind = a->state == TD_IDLE ? TD_EVENT_DONE : event->kind;
        FIRST(status);
    }
    if (is_own && !own->given) {
        set_field(a, (int)event->name, &value.token);
        return TD_READ_ON;
    }
    if (!event->named)
        return TD_READ_ON; /* its list was refused */
    if (waiting[event->name].given)
        FIRST(drop_waiting(a, error));
    waiting[event->name] = value;
    if (is_gathering(a) && event->name == TD_NAME_X && own->given && value_of(own) != value_of(&value) &&
        a->override_x == TD_NONE &&
        (distance(own->moment, a->now) != APART || (own->early && distance(own->moment, a->began) == APART)))
        a->state = TD_DOUBTED;
    return TD_READ_ON;
}

static td_status take_call(td_assembler *a, td_event *event, td_error *error)
{
    td_field *waiting = record_of(a)->waiting;
    uint64_t x = event->value[X].value;
    bool same = is_last_list(a, event->variable) && (!a->last.by_call || event->named);
    bool restates = same && a->last.x == x && td_token_is_whole(&event->value[X]) && a->state != TD_DOUBTED;
    for (int name = N; name <= X && a->state != TD_DOUBTED; name++) /* the call uses these */
        waiting[name].given &= value_of(&waiting[name]) != event->value[name].value;
    if (!restates && !(same && a->state == TD_OPEN && (!is_numeric(&a->field[X]) || a->field[X].early))) {
        FIRST(drop_waiting(a, error));
        FIRST(hand_over(a, error));
        event->kind = TD_EVENT_DONE;
        FIRST(open_case(a, event->variable, NULL, 0, error));
    }
    event->variable->claimed = a->last.by_call = true;
    if (a->state == TD_OPEN) {
        set_field(a, N, &event->value[N]);
        set_field(a, X, &event->value[X]);
        a->state = TD_WHOLE;
    }
    a->grew = a->now;
    return TD_READ_ON;
}

/* An answer comes after its case, unless its record or item shows otherwise, the case before had its own first, or
 * that one is a call that is done with. */
static td_status take_answer(td_assembler *a, const td_event *event, td_error *error)
{
    td_answer stated = {.cue = event->cue, .value = td_is(&event->value[0], TD_WORD_TRUE), .place = event->place};
    FIRST(pair_with_spare(a, error));
    bool is_apart = distance(a->grew, a->now) == APART;
    if (!event->sure && a->lists > 0 && is_apart)
        return TD_READ_ON;
    if (!event->held && a->own_depth > a->depth && a->answer.cue > TD_CUE_BARE) /* its record held its own */
        return TD_READ_ON;
    const td_field *x = &record_of(a)->waiting[X];
    stated.after_other_x = !event->held && a->lists > 0 && is_numeric(x) && value_of(x) != a->last.x &&
                           distance(x->moment, a->now) != APART && a->state != TD_DOUBTED;
    bool has_own = a->answer.cue >= stated.cue;
    bool is_past_call = a->last.by_call && (has_own || is_apart);
    bool may_be_early = a->new_item || a->lists == 0 || (a->answer.early && has_own) || is_past_call;
    bool waits = event->held || stated.after_other_x || (may_be_early && stated.cue > TD_CUE_BARE);
    state_answer(waits ? &record_of(a)->answer : &a->answer, stated);
    return TD_READ_ON;
}

static td_status take_break(td_assembler *a, td_event *event, td_error *error)
{
    td_record *record = record_of(a);
    const td_field *x = &a->field[X];
    int reach = event->kind == TD_EVENT_PARAGRAPH ? SAME_PARAGRAPH : SAME_LINE;
    if (a->state == TD_DOUBTED && is_gathering(a) && distance(x->moment, record->waiting[X].moment) <= reach)
        return hand_over(a, error);
    if (reach == SAME_PARAGRAPH && a->state == TD_OPEN && is_gathering(a) && x->given &&
        (distance(x->moment, a->began) != APART || (!x->early && a->field[N].given)))
        a->state = TD_WHOLE;
    if (reach == SAME_PARAGRAPH || (a->lists == 0 && !a->new_item && record->answer.cue != TD_CUE_EXPECTED))
        place_answer(a);
    if (reach == SAME_PARAGRAPH && !record->waiting[X].given)
        record->no_tree = TD_NOWHERE;
    a->in_item &= reach == SAME_LINE;
    a->new_item &= reach == SAME_LINE;
    a->now.line++;
    a->now.paragraph += reach == SAME_PARAGRAPH;
    return TD_READ_ON;
}

/* An item over several lines holds a case of its own, as in YAML. Items of one line may hold a part each. */
static td_status take_item(td_assembler *a, td_error *error)
{
    bool held_case = a->in_item && a->state == TD_OPEN && is_gathering(a) && a->began.line >= a->item_line &&
                     a->grew.line > a->item_line;
    a->state = held_case ? TD_WHOLE : a->state;
    if (held_case)
        FIRST(drop_waiting(a, error));
    place_answer(a);
    a->in_item = a->new_item = true;
    a->item_line = a->now.line;
    return TD_READ_ON;
}

static td_status close_record(td_assembler *a, td_error *error)
{
    td_record *record = record_of(a);
    FIRST(drop_waiting(a, error));
    if (a->state == TD_OPEN && a->own_depth == a->depth)
        a->state = TD_WHOLE;
    /* An object's answer may stand outside its case, and counts if there is one case. */
    if (a->lists == record->lists_before + 1)
        place_answer(a);
    td_place stray = record->had_list ? TD_NOWHERE : record->stray;
    if (stray.line && !record->under_key) {
        FIRST(hand_over(a, error));
        record->stray = TD_NOWHERE;
        FIRST(refuse_stray(a, stray, error));
    }
    a->depth--;
    if (record->under_key)
        keep_first(&record_of(a)->stray, stray);
    if (record->nameless.line && a->lists == record->lists_before && record->under_key)
        keep_first(&record_of(a)->nameless, record->nameless);
    else if (record->nameless.line && a->lists == record->lists_before)
        td_add_note(a->notes, record->nameless,
                    TD_MARK("nothing uses this list; to make it a case, name it root, and give x"));
    return TD_READ_ON;
}

/* Damage takes the case in hand with it, if that stands on the same line or in the same record. */
static td_status take_damage(td_assembler *a, td_event *event, td_error *error)
{
    bool is_part = a->state != TD_WHOLE && (a->own_depth > 0 || distance(a->grew, a->now) == SAME_LINE);
    if (is_part && a->list.fault.code == TD_OK)
        a->state = TD_IDLE;
    FIRST(hand_over(a, error));
    record_of(a)->waiting[N].given = record_of(a)->waiting[X].given = false;
    event->kind = TD_EVENT_DONE;
    a->ended = event->fatal;
    return refuse(a, &event->message, error);
}

static td_status take_end(td_assembler *a, td_forms *forms, td_error *error)
{
    FIRST(drop_waiting(a, error));
    place_answer(a);
    FIRST(hand_over(a, error));
    FIRST(settle_spares(a, &forms->variables, NULL, error));
    a->ended = true;
    return TD_READ_ON;
}

td_status td_assemble(td_assembler *a, td_forms *forms, td_event *event, td_error *error)
{
    switch (event->kind) {
    case TD_EVENT_LIST:
        return take_list(a, forms, event, error);
    case TD_EVENT_SPARE:
        FIRST(pair_with_spare(a, error));
        record_of(a)->had_spare |= !event->variable;
        a->spare = event->variable;
        a->spare_moment = a->now;
        break;
    case TD_EVENT_NAMELESS:
        keep_first(&record_of(a)->nameless, event->place);
        break;
    case TD_EVENT_NO_TREE:
        return take_no_tree(a, event, error);
    case TD_EVENT_FIELD:
        return take_field(a, event, error);
    case TD_EVENT_CALL:
        return take_call(a, event, error);
    case TD_EVENT_WHOLE:
        a->state = a->state == TD_OPEN ? TD_WHOLE : a->state;
        break;
    case TD_EVENT_ANSWER:
        return take_answer(a, event, error);
    case TD_EVENT_LINE:
    case TD_EVENT_PARAGRAPH:
        return take_break(a, event, error);
    case TD_EVENT_ITEM:
        return take_item(a, error);
    case TD_EVENT_OPEN:
        assert(a->depth + 1 < sizeof a->records / sizeof *a->records);
        a->records[++a->depth] = (td_record){.lists_before = a->lists, .under_key = event->held};
        a->new_item = false;
        break;
    case TD_EVENT_CLOSE:
        return close_record(a, error);
    case TD_EVENT_ALTERED:
        event->variable->claimed = true;
        if (a->state != TD_OPEN || !is_last_list(a, event->variable))
            break;
        a->state = TD_IDLE;
        return TD_REFUSE(error, TD_ERROR_SYNTAX, event->place,
                         "a tree changed by root.left = ... is not read: write the whole of it as a list");
    case TD_EVENT_DAMAGE:
        return take_damage(a, event, error);
    case TD_EVENT_NOTE:
        td_pass_on_note(a->notes, &event->message);
        break;
    case TD_EVENT_END:
        return take_end(a, forms, error);
    case TD_EVENT_DONE:
        break;
    }
    return TD_READ_ON;
}

bool td_is_at_rest(const td_assembler *a)
{
    const td_record *record = a->records;
    return a->state == TD_IDLE && !a->awaits_answer && !a->spare && !record->waiting[N].given &&
           !record->waiting[X].given && !record->no_tree.line;
}

void td_count_case(td_assembler *a, td_place list, uint32_t n, int32_t x)
{
    a->lists++;
    a->last.list = list;
    a->last.n = n;
    a->last.x = (uint64_t)x;
    a->last.by_call = false;
    a->found.nodes = n;
    a->found.x = a->override_x == TD_NONE ? x : a->override_x;
    a->found.x_place = a->override_x == TD_NONE ? (td_place){list.line + 2, 1} : list;
}
