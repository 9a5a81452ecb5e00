/* Events, and the lines, items and records that bound a case. */
#include "read/assembly.h"

/* Is the second x of a doubted case that of the list that comes now? Not if one of the two may name something else. */
static bool starts_next_case(td_assembler *a, const td_variable *list)
{
    const td_field *own = &a->field[X], *second = &record_of(a)->waiting[X];
    bool list_is_later = list && list->value.start.offset > own->token.start.offset;
    return own->early || list_is_later || second->moment.line == a->now.line ||
           !(own->ends_phrase || second->ends_phrase);
}

static td_status take_list(td_assembler *a, td_forms *forms, td_event *event, td_error *error)
{
    if (event->variable && is_in_running_text(a, a->depth) && is_last_list(a, event->variable)) /* root = build(tree) */
        return TD_READ_ON;
    FIRST(td_pair_in_sentence(a, error));
    if (!(event->flags & TD_NAMED)) {
        td_keep_x_to_its_sentence(a);
        FIRST(td_drop_waiting(a, error));
    } else if (a->state == TD_DOUBTED && a->own_depth == a->depth && starts_next_case(a, event->variable)) {
        a->state = TD_WHOLE;
    }
    FIRST(td_hand_over(a, error));
    if (!needs_x(a))
        FIRST(td_settle_spares(a, &forms->variables, event->variable, error));
    event->kind = TD_EVENT_DONE;
    FIRST(td_open_case(a, event->variable, &forms->lexer, event->delimiter, error));
    a->named = event->flags & TD_NAMED;
    return TD_READ_ON;
}

static td_status take_no_tree(td_assembler *a, const td_event *event, td_error *error)
{
    bool is_null = event->kind == TD_EVENT_NULL_TREE;
    if (record_of(a)->no_tree.line)
        FIRST(td_drop_waiting(a, error));
    if (a->state == TD_OPEN && is_gathering(a) && (is_null || (event->variable && is_last_list(a, event->variable))))
        a->state = TD_WHOLE;
    record_of(a)->no_tree = event->place;
    record_of(a)->is_null = is_null;
    a->null_root = is_null ? event->place : a->null_root;
    record_of(a)->lists_before_no_tree = a->lists;
    return TD_READ_ON;
}

static td_status take_break(td_assembler *a, td_event *event, td_error *error)
{
    td_record *record = record_of(a);
    const td_field *x = &a->field[X];
    int reach = event->kind == TD_EVENT_PARAGRAPH ? SAME_PARAGRAPH : SAME_LINE;
    if (a->state == TD_DOUBTED && is_gathering(a) && distance(x->moment, record->waiting[X].moment) <= reach)
        return td_hand_over(a, error);
    if (reach == SAME_PARAGRAPH && a->state == TD_OPEN && is_gathering(a) && x->given &&
        (distance(x->moment, a->began) != APART || (!x->early && a->field[N].given)))
        a->state = TD_WHOLE;
    bool is_stale =
        a->lists == 0 && !a->new_item && record->answer.moment.line != a->now.line; /* above the first case */
    if (reach == SAME_PARAGRAPH || (is_stale && record->answer.cue != TD_CUE_EXPECTED))
        td_place_answer(a);
    if (reach == SAME_PARAGRAPH && !record->waiting[X].given)
        record->no_tree = TD_NOWHERE;
    a->in_item &= reach == SAME_LINE;
    a->new_item &= reach == SAME_LINE;
    a->now.sentence++;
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
        FIRST(td_drop_waiting(a, error));
    td_place_answer(a);
    a->in_item = a->new_item = true;
    a->item_line = a->now.line;
    return TD_READ_ON;
}

static td_status close_record(td_assembler *a, td_error *error)
{
    td_record *record = record_of(a);
    FIRST(td_drop_waiting(a, error));
    if (a->state == TD_OPEN && a->own_depth == a->depth)
        a->state = TD_WHOLE;
    /* An object's answer may stand outside its case, and counts if there is one case. */
    record->answer.only_early |= a->lists != record->lists_before + 1;
    td_place_answer(a);
    td_place stray = record->had_list ? TD_NOWHERE : record->stray;
    if (stray.line && !record->under_key) {
        FIRST(td_hand_over(a, error));
        record->stray = TD_NOWHERE;
        FIRST(td_refuse_stray(a, stray, error));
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
    bool is_part =
        a->state != TD_WHOLE && (!is_in_running_text(a, a->own_depth) || distance(a->grew, a->now) == SAME_LINE);
    is_part |= a->state != TD_WHOLE && event->variable && is_last_list(a, event->variable);
    if (is_part && a->list.fault.code == TD_OK)
        a->state = TD_IDLE;
    FIRST(td_hand_over(a, error));
    record_of(a)->waiting[N].given = record_of(a)->waiting[X].given = false;
    event->kind = TD_EVENT_DONE;
    a->ended = event->flags & TD_FATAL;
    return td_refuse_or_note(a, &event->message, false, error);
}

static td_status take_end(td_assembler *a, td_forms *forms, td_error *error)
{
    FIRST(td_drop_waiting(a, error));
    td_place_answer(a);
    FIRST(td_hand_over(a, error));
    FIRST(td_settle_spares(a, &forms->variables, NULL, error));
    a->ended = true;
    return TD_READ_ON;
}

td_status td_assemble(td_assembler *a, td_forms *forms, td_event *event, td_error *error)
{
    switch (event->kind) {
    case TD_EVENT_LIST:
        return take_list(a, forms, event, error);
    case TD_EVENT_SPARE:
        return td_take_spare(a, event, error);
    case TD_EVENT_NAMELESS:
        keep_first(&record_of(a)->nameless, event->place);
        break;
    case TD_EVENT_NO_TREE:
    case TD_EVENT_NULL_TREE:
        return take_no_tree(a, event, error);
    case TD_EVENT_FIELD:
        return td_take_field(a, event, error);
    case TD_EVENT_CALL:
        return td_take_call(a, event, error);
    case TD_EVENT_WHOLE:
        a->state = a->state == TD_OPEN ? TD_WHOLE : a->state;
        break;
    case TD_EVENT_ANSWER:
        FIRST(td_pair_with_spare(a, error));
        td_take_answer(a, event);
        break;
    case TD_EVENT_LOOSE:
        td_take_loose(a, event->place);
        break;
    case TD_EVENT_HEADING:
        td_place_answer(a);
        a->new_item = true;
        break;
    case TD_EVENT_SENTENCE:
        a->now.sentence++;
        break;
    case TD_EVENT_LINE:
    case TD_EVENT_PARAGRAPH:
        return take_break(a, event, error);
    case TD_EVENT_ITEM:
        return take_item(a, error);
    case TD_EVENT_OPEN:
        FIRST(td_pair_in_sentence(a, error));
        assert(a->depth + 1 < sizeof a->records / sizeof *a->records);
        a->records[++a->depth] = (td_record){.lists_before = a->lists,
                                             .under_key = event->flags & TD_UNDER_KEY,
                                             .is_comment = event->flags & TD_COMMENT};
        a->new_item &= record_of(a)->is_comment;
        break;
    case TD_EVENT_CLOSE:
        return close_record(a, error);
    case TD_EVENT_ALTERED:
        return td_take_change(a, event, error);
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
