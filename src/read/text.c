/* Steps through free text: cases by position and by name, and the prose around them. */
#include "read/grammar.h"
#include "read/probe.h"

static bool owns_list(const td_grammar *grammar)
{
    return grammar->owner == grammar->frame;
}

static bool wants_number(const td_grammar *grammar)
{
    return owns_list(grammar) && grammar->by_position && !grammar->frame->x.given;
}

/* Notes a word or mark that is no part of a case. */
static void note_text(td_line *line)
{
    line->begun = true;
    line->after = TD_AFTER_TEXT;
    line->numbers = 0;
}

static void note_field(td_line *line, bool is_x)
{
    *line = (td_line){.begun = true,
                      .after = is_x ? TD_AFTER_X : TD_AFTER_LIST_OR_N,
                      .prose_brackets = line->prose_brackets,
                      .cue = TD_CUE_BARE};
}

/* A case that lacks nothing ends with its line, so that it is answered before more input is awaited. */
static void step_newline(td_grammar *grammar)
{
    td_frame *frame = grammar->frame;
    td_line *line = &grammar->line;
    td_skip(&grammar->input);
    grammar->settled = true;
    if (!owns_list(grammar)) {
        frame->n.given = frame->n.given && td_token_is_number(&frame->n.token);
        frame->x.given = frame->x.given && td_token_is_number(&frame->x.token);
    } else if (frame->n.given && frame->x.given) {
        td_end_case(grammar);
    }
    *line = (td_line){.after = line->after == TD_AFTER_X ? TD_AFTER_TEXT : line->after,
                      .name = line->name,
                      .name_is_sure = line->name_is_sure,
                      .cue = TD_CUE_BARE,
                      .cue_above = line->begun ? line->cue : line->cue_above};
}

static void step_opener(td_grammar *grammar, int opener)
{
    td_input *input = &grammar->input;
    td_line *line = &grammar->line;
    td_place place = input->place;
    bool named = line->name == TD_NAME_ROOT;
    td_skip(input);
    td_bracket bracket = td_probe_bracket(input, opener, named, !line->begun);
    if (bracket == TD_BRACKET_LIST) {
        td_begin_list(grammar, place, td_closer_of(opener), 0, named);
        note_field(line, false);
    } else if (bracket == TD_BRACKET_PROSE) {
        note_text(line);
        line->name = TD_NAME_NONE;
        line->prose_brackets++;
    } else {
        td_push_frame(grammar, bracket == TD_BRACKET_OBJECT ? TD_FRAME_OBJECT : TD_FRAME_TEXT, place,
                      td_closer_of(opener));
    }
}

static bool at_bare_list(td_grammar *grammar)
{
    td_row row = td_probe_row(&grammar->input);
    if (!wants_number(grammar) || grammar->line.name == TD_NAME_ROOT)
        return row != TD_ROW_OTHER;
    /* Straight after a list in brackets, three numbers are n, x and a stray one. */
    bool after_brackets = grammar->list.scan.closer != '\n' && grammar->line.after == TD_AFTER_LIST_OR_N;
    return row == TD_ROW_OF_HOLES || (row == TD_ROW_LONGER && !after_brackets);
}

static void refuse_rest_of_line(td_grammar *grammar)
{
    td_skip_line(grammar);
    note_text(&grammar->line);
}

/* A number that no case wants is prose, unless it looks like what is left of a damaged case. */
static void take_loose_number(td_grammar *grammar, const td_token *number)
{
    td_line *line = &grammar->line;
    if (line->after == TD_AFTER_X) {
        td_describe(td_refuse_case(grammar), TD_ERROR_SYNTAX, number->place,
                    "stray number %s after x: a case is a list, n and x", number->text);
        refuse_rest_of_line(grammar);
        return;
    }
    if (number->length >= TD_TOKEN_LIMIT) {
        td_describe(td_refuse(grammar), TD_ERROR_SYNTAX, number->place, "number %s is too large", number->text);
        grammar->ended = true;
        return;
    }
    if (!line->begun && td_probe_line_ends(&grammar->input)) {
        td_describe(td_refuse(grammar), TD_ERROR_SYNTAX, number->place,
                    "stray number %s belongs to no case: a case is a list, n and x, such as [1,2,3] 3 1", number->text);
    } else if (line->numbers == 2) {
        td_describe(td_refuse(grammar), TD_ERROR_SYNTAX, line->first_number,
                    "three numbers in a row outside a list look like a damaged case: put the list in [ ], "
                    "or put # before a remark");
        refuse_rest_of_line(grammar);
        return;
    }
    if (line->numbers++ == 0)
        line->first_number = number->place;
    line->begun = true;
    line->after = TD_AFTER_TEXT;
}

static void step_number(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    td_line *line = &grammar->line;
    td_name name = line->name;
    td_token number;
    td_mark mark = td_input_mark(input);
    td_read_token(input, &number);

    bool may_be_list = name == TD_NAME_ROOT ? !line->begun || line->quoted : name == TD_NAME_NONE && !line->begun;
    if (may_be_list && td_peek(input) != '\n') {
        td_input_rewind(input, mark);
        if (at_bare_list(grammar)) {
            td_begin_list(grammar, input->place, '\n', 0, name == TD_NAME_ROOT);
            note_field(line, false);
            return;
        }
        td_read_token(input, &number);
    } else {
        td_input_release(input, mark);
    }

    line->name = TD_NAME_NONE;
    bool beside_case = line->after == TD_AFTER_LIST_OR_N && !grammar->settled;
    if (name == TD_NAME_N || name == TD_NAME_X) {
        td_set_field(grammar, name, &number);
        grammar->by_position = false;
        note_field(line, true);
    } else if (wants_number(grammar) && (beside_case || ((!line->begun || line->after == TD_AFTER_LIST_OR_N) &&
                                                         td_token_is_number(&number) && !td_probe_sentence(input)))) {
        bool is_x = grammar->frame->n.given;
        td_set_field(grammar, is_x ? TD_NAME_X : TD_NAME_N, &number);
        note_field(line, is_x);
    } else if (td_token_is_number(&number)) {
        take_loose_number(grammar, &number);
    } else {
        note_text(line);
    }
}

/* "n = three" and "root = null" are kept, to be refused if they turn out to be part of a case. */
static void take_bad_value(td_grammar *grammar)
{
    td_line *line = &grammar->line;
    const td_field *field = line->name == TD_NAME_N ? &grammar->frame->n : &grammar->frame->x;
    td_token value;
    td_probe_token(&grammar->input, &value);
    if (line->name == TD_NAME_ROOT && td_token_is_hole(&value) && td_token_name(&value) != TD_NAME_N)
        td_set_null_root(grammar, value.place);
    else if (line->name != TD_NAME_ROOT && line->name_is_sure && !field->given)
        td_set_field(grammar, line->name, &value);
    line->name = TD_NAME_NONE;
}

/* Its first line may mention a list. Only "Input:" starts the next case there, in text that lost its lines. */
static void skip_explanation(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    grammar->by_position = false;
    while (!td_at_line_end(input) && td_peek(input) != grammar->frame->closer) {
        td_token word;
        td_read_token(input, &word);
        if (td_token_is_input(&word) && td_probe_assignment(input))
            return;
    }
    while (td_peek(input) == '\n') {
        step_newline(grammar);
        if (td_probe_past(input, " ") == '\n' || td_probe_line_has_list(input))
            return;
        td_skip_line(grammar);
    }
}

static void take_cue(td_grammar *grammar, const td_token *word)
{
    td_line *line = &grammar->line;
    td_cue cue = td_token_cue(word);
    if (td_token_is_answer(word)) {
        cue = !line->begun && line->cue_above > TD_CUE_BARE ? line->cue_above : line->cue;
        if (cue > TD_CUE_BARE || !td_is_letter(td_probe_past(&grammar->input, " ")))
            td_state_answer(&grammar->answer, cue, word);
        line->cue = TD_CUE_NONE;
    } else if (line->cue != TD_CUE_EXPECTED || !line->label_open) {
        line->cue = cue;
        line->label_open = true;
    }
    /* A number under "Output" is not the x that the case lacks. */
    if (cue > TD_CUE_BARE)
        grammar->by_position = false;
}

static void step_word(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    td_line *line = &grammar->line;
    td_token word;
    td_read_token(input, &word);
    td_name name = td_token_name(&word);
    int sign = name != TD_NAME_NONE ? td_probe_assignment(input) : 0;
    if (sign) {
        td_skip_all(input, TD_WRAPPING);
        td_skip_all(input, ":=>");
        line->name = name;
        line->name_is_sure = sign == '=' || (owns_list(grammar) && !grammar->settled);
        note_text(line);
    } else if (td_token_is_explanation(&word) && (!line->begun || td_probe_assignment(input))) {
        note_text(line);
        skip_explanation(grammar);
    } else {
        /* A hole does not break a row of numbers: (1,null,2,null,3) is a damaged list. */
        unsigned numbers = td_token_is_hole(&word) ? line->numbers : 0;
        take_cue(grammar, &word);
        note_text(line);
        line->numbers = numbers;
    }
}

static void step_mark(td_grammar *grammar, int c)
{
    td_line *line = &grammar->line;
    td_skip(&grammar->input);
    if (c == ',')
        return;
    /* These part the fields of a call, a tuple or a table's row. */
    bool parts_fields = (c == '(' || c == ')' || c == '|' || c == ';') && line->after == TD_AFTER_LIST_OR_N;
    note_text(line);
    if (parts_fields)
        line->after = TD_AFTER_LIST_OR_N;
    if (td_is_closer(c) && line->prose_brackets)
        line->prose_brackets--;
    if (c == ':' || c == '=' || c == '>') {
        line->cue = line->cue > TD_CUE_BARE ? line->cue : TD_CUE_BARE;
        line->label_open = false;
    }
}

void td_step_text(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    td_line *line = &grammar->line;
    int c = td_peek(input);
    if (c == '\n') {
        step_newline(grammar);
    } else if (td_is_digit(c) || td_at_number(input)) {
        step_number(grammar);
    } else if (c < 0) {
        td_end_input(grammar);
    } else if (c == grammar->frame->closer && (td_is_quote(c) || !line->prose_brackets)) {
        td_skip(input);
        td_pop_frame(grammar);
    } else if (c == ' ' || c == '*' || td_is_quote(c) || (c == '>' && !line->begun)) { /* the last quotes a line */
        line->quoted = td_is_quote(c);
        td_skip(input);
    } else if (td_is_opener(c) && (line->name == TD_NAME_NONE || line->name == TD_NAME_ROOT)) {
        step_opener(grammar, c);
    } else if (td_at_comment(input)) {
        td_skip_line(grammar);
    } else if (line->name != TD_NAME_NONE) {
        take_bad_value(grammar);
    } else if (td_is_letter(c)) {
        step_word(grammar);
    } else {
        step_mark(grammar, c);
    }
}
