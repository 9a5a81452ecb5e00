/* Which case a stated answer belongs to. One that stands with a case and is not checked gets a note. */
#include "read/assembly.h"

/* How many blank lines may part a loose true or false from a case that it stands with. */
enum { NEAR = 2 };

static void note_unchecked(td_assembler *a, td_place place)
{
    if (a->awaits_answer)
        td_add_note(a->notes, place,
                    TD_MARK("this is not checked; an answer is one true or false, under a label such as Expected"));
}

/* The stronger label overrules the weaker. Where there are no such labels to choose by, one answer gets a note. */
static void state_answer(td_assembler *a, td_answer *to, td_answer stated)
{
    td_answer lost = stated.cue > to->cue ? *to : stated;
    *to = stated.cue > to->cue ? stated : *to;
    bool differs = lost.value != to->value;
    if (lost.cue > TD_CUE_UNCLEAR && (lost.cue == to->cue || (lost.cue == TD_CUE_BARE && differs)))
        note_unchecked(a, lost.place);
    if (lost.cue == to->cue && differs && to->early) /* either may be a neighbour's */
        to->cue = TD_CUE_UNCLEAR;
}

void td_take_loose(td_assembler *a, td_place place)
{
    td_answer loose = {.cue = TD_CUE_UNCLEAR, .moment = a->now, .place = place};
    uint64_t blanks =
        a->now.paragraph - (a->answer.cue > TD_CUE_UNCLEAR && !a->answer.early ? a->answer.moment : a->grew).paragraph;
    if (a->lists > 0 && blanks == 0)
        note_unchecked(a, place);
    else if (a->lists > 0 && blanks <= NEAR && a->answer.cue == TD_CUE_NONE)
        a->answer = a->loose = loose;
    else
        a->loose = loose;
}

void td_open_answer(td_assembler *a)
{
    a->answer = record_of(a)->answer;
    a->answer.early = true;
    uint64_t blanks = a->now.paragraph - a->loose.moment.paragraph;
    if (a->loose.cue != TD_CUE_NONE && blanks == 0)
        note_unchecked(a, a->loose.place);
    else if (blanks <= NEAR && a->answer.cue == TD_CUE_NONE)
        a->answer = a->loose;
    a->loose.cue = record_of(a)->answer.cue = TD_CUE_NONE;
}

td_answer td_close_answer(td_assembler *a)
{
    if (a->answer.cue != TD_CUE_UNCLEAR)
        return a->answer;
    note_unchecked(a, a->answer.place);
    a->loose.cue = td_same_place(a->loose.place, a->answer.place) ? TD_CUE_NONE : a->loose.cue;
    return (td_answer){.cue = TD_CUE_NONE};
}

void td_place_answer(td_assembler *a)
{
    td_answer answer = record_of(a)->answer;
    record_of(a)->answer.cue = TD_CUE_NONE;
    if (answer.cue == TD_CUE_NONE)
        return;
    a->answers_lead |= a->lists == 0 && a->depth == 0 && answer.cue >= TD_CUE_ANSWER;
    if (answer.after_other_x)
        td_add_note(a->notes, answer.place,
                    TD_MARK("this answer follows an x that has no list; write the list with that x"));
    else if (a->lists == 0 || (answer.only_early && (a->depth > 0 || a->answers_lead)))
        note_unchecked(a, answer.place);
    else if (answer.only_early)
        td_take_loose(a, answer.place);
    else
        state_answer(a, &a->answer, answer);
}

/* Does a blank line part this place from the last case, and from its answer? */
static bool is_apart(const td_assembler *a)
{
    return distance(a->grew, a->now) == APART &&
           (a->answer.cue <= TD_CUE_UNCLEAR || distance(a->answer.moment, a->now) == APART);
}

/* An answer comes after its case, unless something shows that the last case is over. */
static bool may_be_early(const td_assembler *a, const td_event *event)
{
    if (event->cue <= TD_CUE_BARE && !(event->flags & TD_ABOVE_LIST))
        return false;
    if (a->lists == 0 || a->new_item || a->state == TD_DOUBTED)
        return true;
    if (a->answer.cue >= event->cue &&
        (a->answer.early || a->last.by_call || is_apart(a))) /* that case has had its own */
        return true;
    bool starts_line_of_list = event->flags & TD_BEFORE_LIST && a->grew.line != a->now.line;
    return (event->flags & TD_MAY_LEAD || a->last.by_call) && (is_apart(a) || starts_line_of_list);
}

static bool is_only_early(const td_assembler *a, const td_event *event)
{
    if (event->flags & TD_HELD || a->lists == 0)
        return false;
    bool record_held_its_own =
        a->own_depth > a->depth && !is_in_running_text(a, a->own_depth) && a->answer.cue > TD_CUE_BARE;
    return record_held_its_own ||
           (is_apart(a) && (event->flags & TD_MAY_BE_CODE || (a->answers_lead && a->answer.cue <= TD_CUE_UNCLEAR)));
}

static bool is_after_other_x(td_assembler *a, const td_event *event)
{
    const td_field *x = &record_of(a)->waiting[X];
    return !(event->flags & TD_HELD) && a->lists > 0 && is_numeric(x) && value_of(x) != a->last.x &&
           distance(x->moment, a->now) != APART && a->state != TD_DOUBTED;
}

/* It goes to the case in hand, or waits in its record for a list. */
void td_take_answer(td_assembler *a, const td_event *event)
{
    td_answer stated = {.cue = event->cue,
                        .value = td_is(&event->value[0], TD_WORD_TRUE),
                        .only_early = is_only_early(a, event),
                        .after_other_x = is_after_other_x(a, event),
                        .moment = a->now,
                        .place = event->place};
    stated.after_other_x &= !stated.only_early;
    bool waits = event->flags & TD_HELD || stated.only_early || stated.after_other_x || may_be_early(a, event);
    state_answer(a, waits ? &record_of(a)->answer : &a->answer, stated);
}
