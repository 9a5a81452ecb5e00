/* The shortcut for n and x in LeetCode's three lines, which matters when cases are small and many. */
#include "read/grammar.h"

#include <string.h>

/* Reads a line of up to nine digits into a token. Returns its newline, or NULL. */
static const uint8_t *read_plain_line(const uint8_t *start, uint64_t line, td_token *number)
{
    enum { MOST_DIGITS = 9 };
    unsigned length = 0, value = 0;
    for (; length < MOST_DIGITS && td_is_digit(start[length]); length++)
        value = 10 * value + (unsigned)(start[length] - '0');
    number->place = (td_place){line, 1};
    number->length = number->digits = number->used = length;
    number->value = value;
    memcpy(number->text, start, MOST_DIGITS);
    number->text[length] = '\0';
    return length > 0 && start[length] == '\n' ? start + length : NULL;
}

void td_take_plain_numbers(td_grammar *grammar)
{
    td_input *input = &grammar->input;
    const uint8_t *at = input->text + input->at;
    uint64_t line = input->place.line;
    if (*at != '\n' || !(at = read_plain_line(at + 1, line + 1, &grammar->n.token)) ||
        !(at = read_plain_line(at + 1, line + 2, &grammar->x.token)))
        return;
    input->at = (size_t)(at + 1 - input->text);
    input->place = (td_place){line + 3, 1};
    grammar->n.given = grammar->x.given = grammar->case_ready = true;
    grammar->owner = NULL;
    grammar->line = (td_line){.cue = TD_CUE_BARE, .cue_above = TD_CUE_BARE};
}
