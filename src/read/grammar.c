#include "read/grammar.h"

#include "tree/tree.h"

/* Values that are no numbers do not count: "n = len(tree)" in pasted code is not a damaged case. */
static const td_field *first_number(const td_frame *frame)
{
    const td_field *n = frame->n.given && td_token_is_number(&frame->n.token) ? &frame->n : NULL;
    const td_field *x = frame->x.given && td_token_is_number(&frame->x.token) ? &frame->x : NULL;
    if (!n || !x)
        return n ? n : x;
    td_place a = n->token.place, b = x->token.place;
    return a.line < b.line || (a.line == b.line && a.column < b.column) ? n : x;
}

void td_end_case(td_grammar *grammar)
{
    td_frame *owner = grammar->owner;
    if (!owner)
        return;
    grammar->n = owner->n;
    grammar->x = owner->x;
    owner->n.given = owner->x.given = false;
    grammar->owner = NULL;
    grammar->case_ready = true;
}

td_error *td_refuse_case(td_grammar *grammar)
{
    if (grammar->owner && grammar->list.fault.code != TD_OK)
        td_end_case(grammar); /* its own fault came first */
    if (grammar->owner)
        grammar->owner->n.given = grammar->owner->x.given = false;
    grammar->owner = NULL;
    grammar->refused = true;
    return grammar->refusal.code == TD_OK ? &grammar->refusal : NULL;
}

td_error *td_refuse(td_grammar *grammar)
{
    const td_frame *owner = grammar->owner;
    if (owner && grammar->settled && (owner->x.given || grammar->override_x != TD_NONE))
        td_end_case(grammar);
    return td_refuse_case(grammar);
}

static void refuse_without_list(td_grammar *grammar, td_place place)
{
    td_describe(td_refuse(grammar), TD_ERROR_SYNTAX, place,
                "n or x with no list: a case also needs its tree, such as root = [1,2,3]");
}

/* Clears a frame's n and x, which no list has claimed. */
static void drop_fields(td_grammar *grammar, td_frame *frame)
{
    const td_field *stray = first_number(frame);
    if (stray && frame->null_root.line)
        td_fail_empty(td_refuse(grammar), frame->null_root);
    else if (stray)
        refuse_without_list(grammar, stray->token.place);
    frame->null_root = TD_NOWHERE;
    frame->n.given = frame->x.given = false;
}

static bool holds_case(const td_grammar *grammar, const td_frame *frame)
{
    return grammar->lists > frame->lists_before;
}

void td_begin_list(td_grammar *grammar, td_place place, int closer, int quote, bool named)
{
    bool repeated = grammar->owner == grammar->frame;
    td_end_case(grammar);
    for (td_frame *frame = grammar->frames; frame <= grammar->frame; frame++) {
        bool claimed = frame == grammar->frame && (named || repeated);
        if (frame->kind == TD_FRAME_TEXT && !claimed && (frame->n.given || frame->x.given))
            drop_fields(grammar, frame);
        if (frame->kind == TD_FRAME_ARRAY && frame->stray.line) {
            refuse_without_list(grammar, frame->stray);
            frame->stray = TD_NOWHERE;
        }
    }
    grammar->opening.waiting = true;
    grammar->opening.place = place;
    grammar->opening.closer = closer;
    grammar->opening.quote = quote;
}

static void read_waiting_list(td_grammar *grammar)
{
    td_frame *frame = grammar->frame;
    td_input *input = &grammar->input;
    int32_t x = grammar->override_x;
    if (x == TD_NONE && frame->x.given)
        x = (int32_t)(frame->x.token.value & INT32_MAX);
    grammar->opening.waiting = false;
    grammar->answer.cue = TD_CUE_NONE;
    grammar->lists++;
    grammar->owner = frame;
    frame->had_list = true;
    frame->null_root = TD_NOWHERE;
    grammar->by_position = !frame->n.given && !frame->x.given;
    grammar->settled = false;

    /* The case is refused for this n whatever the list holds, and the list may be endless. */
    if (frame->n.given && td_token_is_whole(&frame->n.token) && frame->n.token.value > TD_MAX_NODES) {
        grammar->list.fault.code = TD_OK;
        td_end_case(grammar);
        grammar->ended = true;
        return;
    }
    td_error error;
    if (td_read_list(&grammar->list, input, grammar->opening.place, grammar->opening.closer, x, &error) != TD_OK) {
        grammar->refusal = error;
        grammar->ended = true;
    } else if (grammar->opening.quote && td_skip_all(input, " ") == grammar->opening.quote) {
        td_skip(input);
    } else if (frame->kind == TD_FRAME_TEXT && grammar->by_position && grammar->list.scan.kernel != TD_KERNEL_NONE) {
        td_take_plain_numbers(grammar);
    }
}

void td_set_field(td_grammar *grammar, td_name name, const td_token *value)
{
    td_frame *frame = grammar->frame;
    td_field *field = name == TD_NAME_N ? &frame->n : &frame->x;
    if (field->given && grammar->owner == frame)
        td_end_case(grammar);
    else if (field->given)
        drop_fields(grammar, frame);
    field->given = true;
    field->token = *value;
    if (grammar->owner == frame)
        grammar->settled = false;
}

void td_set_null_root(td_grammar *grammar, td_place place)
{
    if (grammar->owner == grammar->frame)
        td_end_case(grammar);
    grammar->frame->null_root = place;
}

void td_state_answer(td_answer *answer, td_cue cue, const td_token *word)
{
    if (cue > answer->cue)
        *answer = (td_answer){cue, td_token_is(word, "true"), word->place};
}

void td_push_frame(td_grammar *grammar, td_frame_kind kind, td_place opened, int closer)
{
    if (grammar->frame == grammar->frames + TD_MAX_DEPTH) {
        td_describe(td_refuse(grammar), TD_ERROR_LIMIT, opened, "brackets are nested past the limit of %d levels",
                    TD_MAX_DEPTH);
        grammar->ended = true;
        return;
    }
    *++grammar->frame = (td_frame){.kind = kind, .closer = closer, .opened = opened, .lists_before = grammar->lists};
    grammar->line = (td_line){.begun = true};
}

/* An object with n or x and no list is a damaged case where cases are expected: in free text, or beside
 * cases in an array. Under another key of an object that holds a case, it is just data. */
static void pass_up_stray(td_grammar *grammar, td_place stray)
{
    td_frame *outer = grammar->frame;
    if (outer->kind == TD_FRAME_TEXT || (outer->kind == TD_FRAME_ARRAY && holds_case(grammar, outer)))
        refuse_without_list(grammar, stray);
    else if (!outer->stray.line)
        outer->stray = stray;
}

void td_pop_frame(td_grammar *grammar)
{
    td_frame *frame = grammar->frame--;
    if (grammar->owner == frame)
        td_end_case(grammar);
    bool is_empty_case = frame->null_root.line && grammar->frame->kind == TD_FRAME_TEXT;
    if (frame->kind == TD_FRAME_TEXT || frame->had_list || is_empty_case)
        drop_fields(grammar, frame);
    const td_field *field = first_number(frame);
    if (!holds_case(grammar, frame) && (field || frame->stray.line))
        pass_up_stray(grammar, field ? field->token.place : frame->stray);
    /* An object's answer may stand before its case or outside it, and counts if there is one case. */
    if (grammar->lists == frame->lists_before + 1 && frame->answer.cue > grammar->answer.cue)
        grammar->answer = frame->answer;
    grammar->line = (td_line){.begun = true, .cue = TD_CUE_BARE};
}

void td_end_input(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    const td_frame *frame = grammar->frame;
    grammar->ended = true;
    if (td_peek(input) != TD_AT_END) {
        td_input_fail(input, td_refuse(grammar));
    } else if (frame > grammar->frames) {
        td_describe(td_refuse(grammar), TD_ERROR_SYNTAX, input->place,
                    "the input is cut off: the closing %c is missing for what opens at line %" PRIu64
                    ", column %" PRIu64,
                    frame->closer, frame->opened.line, frame->opened.column);
    } else {
        td_end_case(grammar);
        drop_fields(grammar, grammar->frame);
        if (grammar->lists == 0 && !grammar->refused)
            td_describe(td_refuse(grammar), TD_ERROR_NO_CASE, (td_place){1, 1},
                        "no case found: expected a list, n and x, such as [1,2,3] 3 1");
    }
}

void td_skip_line(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    int quote = td_is_quote(grammar->frame->closer) ? grammar->frame->closer : 0;
    while (!td_at_line_end(input) && td_peek(input) != quote)
        td_skip(input);
}

td_status td_next_case(td_grammar *grammar, td_error *error)
{
    for (;;) {
        bool refusal_waits = grammar->refusal.code != TD_OK;
        if (grammar->case_ready &&
            (!grammar->wait_for_answer || grammar->opening.waiting || refusal_waits || grammar->ended)) {
            grammar->case_ready = false;
            return TD_OK;
        }
        if (refusal_waits) {
            td_status status = td_fail_as(error, &grammar->refusal);
            grammar->refusal.code = TD_OK;
            return status;
        }
        if (grammar->ended)
            return TD_END;
        if (grammar->opening.waiting)
            read_waiting_list(grammar);
        else if (grammar->frame->kind == TD_FRAME_TEXT)
            td_step_text(grammar);
        else
            td_step_json(grammar);
    }
}
