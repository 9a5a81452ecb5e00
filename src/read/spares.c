/* Spares: lists that nothing has claimed so far. */
#include "read/assembly.h"

static td_status is_tree(td_assembler *a, const td_variable *spare, bool *result, td_error *error)
{
    td_error fault;
    td_status status = spare->value.labels > 1 ? td_read_remembered(&a->spare_list, spare, &fault) : TD_ERROR_EMPTY;
    *result = status == TD_OK && (a->spare_list.fault.code == TD_OK || a->spare_list.fault.code == TD_ERROR_LAYOUT);
    return status == TD_ERROR_MEMORY ? td_fail_memory(error) : TD_READ_ON;
}

/* Makes a case or a note of it. After a case or a refusal, it must be given the same list again. */
td_status td_settle_spare(td_assembler *a, td_variable *spare, td_error *error)
{
    bool is_case = false;
    if (spare == a->spare)
        a->spare = NULL;
    if (!spare->claimed && !is_last_list(a, spare)) /* which was used under another name */
        FIRST(is_tree(a, spare, &is_case, error));
    if (is_case && !needs_x(a)) {
        FIRST(td_hand_over(a, error));
        td_record outer = *record_of(a); /* what waits there is not this list's */
        *record_of(a) = (td_record){0};
        td_status status = td_open_case(a, spare, NULL, 0, error);
        *record_of(a) = outer;
        return status == TD_READ_ON ? td_hand_over(a, error) : status;
    }
    if (is_case)
        td_add_note(a->notes, spare->value.start.place,
                    TD_MARK("nothing uses this list; to make it a case, write n and x after it"));
    spare->claimed = true;
    return TD_READ_ON;
}

/* Where x is not needed, lists that nothing has claimed are cases, in their order. */
td_status td_settle_spares(td_assembler *a, td_variables *variables, const td_variable *except, td_error *error)
{
    for (td_variable *each; (each = variables->unsettled) != NULL; variables->unsettled = each->newer)
        if (each != except)
            FIRST(td_settle_spare(a, each, error));
    return TD_READ_ON;
}

/* A list that nothing claimed takes the n and x that are named after it. */
td_status td_pair_with_spare(td_assembler *a, td_error *error)
{
    const td_field *waiting = record_of(a)->waiting;
    td_variable *spare = a->spare;
    if (!spare || spare->claimed || a->state == TD_DOUBTED || !is_numeric(&waiting[X]) ||
        waiting[X].token.start.offset < spare->value.start.offset ||
        (record_of(a)->is_comment && a->spare_depth < a->depth))
        return TD_READ_ON;
    bool fits = waiting[N].given && value_of(&waiting[N]) == spare->value.labels;
    if (!fits && distance(a->spare_moment, waiting[X].moment) != APART)
        FIRST(is_tree(a, spare, &fits, error));
    if (!fits)
        return TD_READ_ON;
    FIRST(td_hand_over(a, error));
    FIRST(td_open_case(a, spare, NULL, 0, error));
    a->state = TD_WHOLE;
    return TD_READ_ON;
}

/* An x in the spare's own sentence is not for what comes in a later one. */
td_status td_pair_in_sentence(td_assembler *a, td_error *error)
{
    const td_field *x = &record_of(a)->waiting[X];
    bool is_its_own = x->given && x->ends_phrase && x->moment.sentence == a->spare_moment.sentence;
    return is_its_own && x->moment.sentence != a->now.sentence ? td_pair_with_spare(a, error) : TD_READ_ON;
}

/* An x in the sentence of the list that comes now is not for the spare of an earlier one. */
void td_keep_x_to_its_sentence(td_assembler *a)
{
    const td_field *x = &record_of(a)->waiting[X];
    if (x->given && x->ends_phrase && x->moment.sentence == a->now.sentence &&
        a->spare_moment.sentence != a->now.sentence)
        a->spare = NULL;
}

/* A spare may take an x that comes after it, unless its sentence has had one. */
td_status td_take_spare(td_assembler *a, const td_event *event, td_error *error)
{
    const td_field *x = &record_of(a)->waiting[X];
    td_keep_x_to_its_sentence(a);
    FIRST(td_pair_with_spare(a, error));
    record_of(a)->had_spare |= !event->variable;
    bool had_x = is_numeric(x) && distance(x->moment, a->now) <= (x->ends_phrase ? SAME_PARAGRAPH : SAME_LINE);
    a->spare = had_x ? NULL : event->variable;
    a->spare_moment = a->now;
    a->spare_depth = a->depth;
    return TD_READ_ON;
}
