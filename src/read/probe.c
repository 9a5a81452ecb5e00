#include "read/probe.h"

int td_probe_past(td_input *input, const char *set)
{
    td_mark mark = td_input_mark(input);
    int c = td_skip_all(input, set);
    td_input_rewind(input, mark);
    return c;
}

void td_probe_token(td_input *input, td_token *token)
{
    td_mark mark = td_input_mark(input);
    td_read_token(input, token);
    td_input_rewind(input, mark);
}

bool td_probe_line_ends(td_input *input)
{
    td_mark mark = td_input_mark(input);
    int c = td_skip_all(input, TD_WRAPPING ",");
    bool ends = c == '\n' || c == TD_AT_END || td_at_comment(input);
    td_input_rewind(input, mark);
    return ends;
}

int td_probe_assignment(td_input *input)
{
    td_mark mark = td_input_mark(input);
    int c = td_skip_all(input, TD_WRAPPING);
    bool assigns = c == ':' || (c == '=' && td_peek_second(input) != '=');
    td_input_rewind(input, mark);
    return assigns ? c : 0;
}

static td_name read_name(td_input *input, td_token *word)
{
    td_read_token(input, word);
    td_name name = td_token_name(word);
    return name != TD_NAME_NONE && td_probe_assignment(input) ? name : TD_NAME_NONE;
}

bool td_probe_case(td_input *input)
{
    td_mark mark = td_input_mark(input);
    td_token word;
    bool starts = td_is_opener(td_skip_all(input, TD_WRAPPING "(")) || read_name(input, &word) != TD_NAME_NONE;
    td_input_rewind(input, mark);
    return starts;
}

/* Reads a word, and tells whether it is one that has no place in a case. */
static bool read_prose_word(td_input *input)
{
    td_token word;
    return td_is_letter(td_peek(input)) && read_name(input, &word) == TD_NAME_NONE && !td_token_is_answer(&word) &&
           td_token_cue(&word) == TD_CUE_NONE;
}

bool td_probe_sentence(td_input *input)
{
    if (td_peek(input) == '\n')
        return false;
    td_mark mark = td_input_mark(input);
    int c = td_skip_all(input, " ");
    bool numbered = c == '.' || c == ')' || c == ':';
    if (numbered) {
        td_skip(input);
        c = td_skip_all(input, TD_WRAPPING);
    }
    bool sentence = numbered ? td_is_letter(c) || td_is_opener(c)
                             : (c == '/' && !td_at_comment(input)) || c == '%' || read_prose_word(input);
    td_input_rewind(input, mark);
    return sentence;
}

typedef enum item { NO_ITEM, LABEL, HOLE, HASH } item;

/* Reads the next item of a line. A # that prose follows starts a comment, and an n that = follows is a name. */
static item read_row_item(td_input *input)
{
    int c = td_skip_all(input, " ,");
    if (c < 0 || c == '\n')
        return NO_ITEM;
    td_token token;
    if (read_name(input, &token) != TD_NAME_NONE)
        return NO_ITEM;
    if (c != '#')
        return td_token_is_whole(&token) ? LABEL : td_token_is_hole(&token) ? HOLE : NO_ITEM;
    c = td_probe_past(input, " ");
    return c < 0 || c == '\n' || c == ',' || c == '#' || td_is_digit(c) || td_is_quote(c) ? HASH : NO_ITEM;
}

td_row td_probe_row(td_input *input)
{
    td_mark mark = td_input_mark(input);
    td_row row = TD_ROW_OTHER;
    if (td_is_digit(td_peek(input)) && read_row_item(input) == LABEL) {
        int gap = td_peek(input);
        item second = gap == ' ' || gap == ',' ? read_row_item(input) : NO_ITEM;
        if (second == HOLE)
            row = TD_ROW_OF_HOLES;
        else if (second != NO_ITEM)
            row = second == HASH || read_row_item(input) != NO_ITEM ? TD_ROW_LONGER : TD_ROW_PAIR;
    }
    td_input_rewind(input, mark);
    return row;
}

/* Reads on from a closing bracket, and tells whether n or x comes next. */
static bool read_n_or_x(td_input *input, bool on_later_lines)
{
    int c = td_skip_all(input, on_later_lines ? TD_WRAPPING ",\n" : TD_WRAPPING ",");
    td_token token;
    td_name name = read_name(input, &token);
    if (name == TD_NAME_N || name == TD_NAME_X)
        return td_is_digit(td_skip_all(input, TD_WRAPPING ":=\n"));
    return td_is_digit(c) && !td_probe_sentence(input);
}

/* Reads the rest of a bracket that does not begin as a list does. It is a damaged list if it is mostly
 * numbers between commas, or if n or x follows. */
static bool read_damaged_list(td_input *input, bool began_with_number)
{
    uint64_t numbers = began_with_number, words = !began_with_number;
    bool commas = false;
    int c = td_peek(input);
    for (; c >= ' ' && !td_is_opener(c) && !td_is_closer(c); c = td_peek(input)) {
        td_token token;
        td_read_token(input, &token);
        numbers += td_token_is_number(&token);
        words += td_is_letter(c) && !td_token_is_hole(&token);
        commas |= c == ',';
    }
    if (commas && numbers >= 2 && numbers > words)
        return true;
    if (!td_is_closer(c))
        return false;
    td_skip(input);
    return read_n_or_x(input, commas || numbers >= 2);
}

/* Reads on from the closer of a bracket of one number, which is a footnote or an index if prose follows. */
static bool read_lone_label(td_input *input)
{
    td_skip(input);
    int c = td_skip_all(input, TD_WRAPPING);
    return c != '.' && c != ':' && c != '(' && c != '=' && !read_prose_word(input);
}

static td_bracket read_bracket(td_input *input, int opener, bool named, bool fresh)
{
    int c = td_skip_all(input, " \n");
    if (td_is_opener(c) || c == '(')
        return TD_BRACKET_GROUP;
    if (td_is_closer(c)) {
        td_skip(input);
        bool alone = fresh && !td_is_letter(td_probe_past(input, " "));
        bool is_type = td_is_letter(td_peek(input)); /* Go's []int{1,2,3} */
        return (named && !is_type) || alone || read_n_or_x(input, false) ? TD_BRACKET_LIST : TD_BRACKET_PROSE;
    }
    td_token first;
    if (td_is_quote(c))
        td_read_string(input, &first);
    else
        td_read_token(input, &first);
    if (opener == '{' && (td_is_quote(c) || (td_is_letter(c) && td_probe_assignment(input))))
        return TD_BRACKET_OBJECT;
    if (named || c == ',' || c < 0)
        return TD_BRACKET_LIST;
    if (td_is_quote(c))
        return TD_BRACKET_GROUP;

    bool number = td_token_is_number(&first);
    if (number || td_token_is_hole(&first)) {
        c = td_skip_all(input, " ");
        if (td_is_closer(c))
            return read_lone_label(input) ? TD_BRACKET_LIST : TD_BRACKET_PROSE;
        if (c < 0 || c == ',' || c == '\n' || read_row_item(input) != NO_ITEM)
            return TD_BRACKET_LIST;
    }
    return read_damaged_list(input, number) ? TD_BRACKET_LIST : TD_BRACKET_PROSE;
}

td_bracket td_probe_bracket(td_input *input, int opener, bool named, bool fresh)
{
    /* Nearly every list begins with digits and a comma, and then there is nothing to work out. */
    const uint8_t *start = input->text + input->at, *at = start;
    while (td_is_digit(*at))
        at++;
    if (at > start && at - start < TD_TOKEN_LIMIT && *at == ',')
        return TD_BRACKET_LIST;

    td_mark mark = td_input_mark(input);
    td_bracket bracket = read_bracket(input, opener, named, fresh);
    td_input_rewind(input, mark);
    return bracket;
}

bool td_probe_line_has_list(td_input *input)
{
    td_mark mark = td_input_mark(input);
    td_skip_all(input, TD_WRAPPING);
    bool found = td_probe_row(input) != TD_ROW_OTHER;
    while (!found && !td_at_line_end(input)) {
        int c = td_peek(input);
        td_skip(input);
        found = td_is_opener(c) && td_probe_bracket(input, c, false, false) != TD_BRACKET_PROSE;
    }
    td_input_rewind(input, mark);
    return found;
}
