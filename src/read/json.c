/* Steps through an object, or an array inside one. It takes JSON and its relatives in Python and
 * JavaScript alike: only brackets, strings and keys matter. */
#include "read/grammar.h"
#include "read/probe.h"

static void read_scalar(td_input *input, td_token *token)
{
    if (td_is_quote(td_peek(input)))
        td_read_string(input, token);
    else
        td_read_token(input, token);
}

/* Is this under another key of an object that is itself a case? */
static bool inside_case(const td_grammar *grammar)
{
    return grammar->owner && grammar->owner < grammar->frame && grammar->owner->kind == TD_FRAME_OBJECT;
}

/* Takes the value of "root" if it is a list, which may stand in a string. */
static void take_root(td_grammar *grammar, int c)
{
    td_input *input = &grammar->input;
    td_mark mark = td_input_mark(input);
    int quote = td_is_quote(c) ? c : 0, closer = 0;
    if (quote) {
        td_skip(input);
        c = td_skip_all(input, " ");
    }
    td_place place = input->place;
    if (td_is_opener(c)) {
        td_skip(input);
        closer = td_probe_bracket(input, c, true, false) == TD_BRACKET_LIST ? td_closer_of(c) : 0;
    } else if (quote && td_probe_row(input) != TD_ROW_OTHER) {
        closer = '\n';
    }
    if (closer) {
        td_input_release(input, mark);
        td_begin_list(grammar, place, closer, quote, true);
        return;
    }
    td_input_rewind(input, mark);
    td_token value;
    td_probe_token(input, &value);
    if (td_token_is_hole(&value))
        td_set_null_root(grammar, value.place);
}

/* Data sets keep a case under "input" as text, or as an array of the list, n and x. */
static void take_input(td_grammar *grammar, int c)
{
    td_input *input = &grammar->input;
    td_mark mark = td_input_mark(input);
    td_skip(input);
    if (c == '[' ? td_probe_past(input, " \n") == '[' : td_probe_past(input, " ") != c && td_probe_case(input)) {
        td_input_release(input, mark);
        td_push_frame(grammar, TD_FRAME_TEXT, mark.place, c == '[' ? ']' : c);
    } else {
        td_input_rewind(input, mark);
    }
}

/* Takes a value that matters to a case. The next steps pass over any other. */
static void take_value(td_grammar *grammar, const td_token *key)
{
    td_input *input = &grammar->input;
    int c = td_skip_all(input, " \n");
    td_name name = td_token_name(key);
    td_cue cue = td_token_cue(key);
    if (name == TD_NAME_ROOT) {
        take_root(grammar, c);
    } else if (name != TD_NAME_NONE || cue != TD_CUE_NONE) {
        td_token value;
        td_token_start(&value, input->place);
        if (td_is_opener(c) || td_is_closer(c))
            td_token_add(&value, c);
        else
            read_scalar(input, &value);
        if (name != TD_NAME_NONE)
            td_set_field(grammar, name, &value);
        else if (td_token_is_answer(&value))
            td_state_answer(&grammar->frame->answer, cue, &value);
    } else if (td_token_is_input(key) && (c == '[' || td_is_quote(c)) && grammar->owner != grammar->frame) {
        take_input(grammar, c);
    }
}

static void step_scalar(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    td_token token;
    read_scalar(input, &token);
    if (grammar->frame->kind != TD_FRAME_OBJECT || inside_case(grammar))
        return;
    int c = td_skip_all(input, " \n");
    if (c == ':' || c == '=') {
        td_skip_all(input, ":=>");
        take_value(grammar, &token);
    }
}

void td_step_json(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    int c = td_skip_all(input, " ,\n");
    td_place place = input->place;
    const td_frame *frame = grammar->frame;
    if (c < 0) {
        td_end_input(grammar);
    } else if (td_is_opener(c)) {
        td_skip(input);
        td_push_frame(grammar, c == '{' ? TD_FRAME_OBJECT : TD_FRAME_ARRAY, place, td_closer_of(c));
    } else if (c == frame->closer) {
        td_skip(input);
        td_pop_frame(grammar);
    } else if (td_is_closer(c)) {
        td_describe(td_refuse(grammar), TD_ERROR_SYNTAX, place,
                    "expected '%c' to close what opens at line %" PRIu64 ", column %" PRIu64 ", not '%c'",
                    frame->closer, frame->opened.line, frame->opened.column, c);
        grammar->ended = true;
    } else if (td_at_comment(input)) {
        td_skip_line(grammar);
    } else {
        step_scalar(grammar);
    }
}
