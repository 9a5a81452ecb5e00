/* The line that starts a table: its separator, and which column holds what. */
#include "read/form/form.h"

/* A # may instead be the heading of a column of numbers. */
static bool is_commented(td_lexer *lexer)
{
    return td_mark_at(lexer, 0, "#") && td_kind_at(lexer, 1) == TD_TOKEN_WORD && !td_look(lexer, 1)->lead.tabs;
}

/* Where the word stands that names a column, as in "input.x", "Correct answer", or "# x" at the start of a line. */
static unsigned name_in_heading(td_lexer *lexer, unsigned at)
{
    at += at == 0 && is_commented(lexer);
    while (td_mark_at(lexer, at + 1, ".") && td_kind_at(lexer, at + 2) == TD_TOKEN_WORD &&
           td_look(lexer, at + 2)->lead.touches && td_token_cue(td_look(lexer, at)) == TD_CUE_NONE)
        at += 2;
    const td_token *word = td_look(lexer, at), *next = td_look(lexer, at + 1);
    return at + (td_token_name(word) == TD_NAME_NONE && td_token_cue(word) == TD_CUE_NONE &&
                 !td_is(word, TD_WORD_LOSER) && td_token_cue(next) != TD_CUE_NONE && !next->lead.tabs);
}

/* Returns the token that names a column twice, or NULL. */
static const td_token *read_header(td_table_state *table, td_lexer *lexer)
{
    td_row row = {0};
    const td_token *twice = NULL;
    unsigned input = 0; /* such a column holds the tree if no other does */
    unsigned at = 0;
    for (; !td_ends_line_at(lexer, at); at++) {
        const td_token *token = td_look(lexer, at);
        if (!td_advance_row(table, &row, token))
            continue;
        unsigned word = name_in_heading(lexer, at);
        if (row.column < sizeof table->cue_of)
            table->cue_of[row.column] = (uint8_t)td_label_cue(token, td_look(lexer, word));
        if (!td_ends_cell(table, row, lexer, word + 1) && !td_mark_at(lexer, word + 1, "(["))
            continue;
        td_name name = td_token_name(td_look(lexer, word));
        if (name != TD_NAME_NONE && table->column_of[name])
            twice = token;
        else if (name != TD_NAME_NONE)
            table->column_of[name] = row.column + 1;
        else if (td_is(td_look(lexer, word), TD_WORD_INPUT))
            input = row.column + 1;
    }
    table->by_input = !table->column_of[TD_NAME_ROOT];
    if (table->by_input)
        table->column_of[TD_NAME_ROOT] = input;
    table->columns = td_count_cells(table, row, lexer, at);
    table->is_cut = td_kind_at(lexer, at) == TD_TOKEN_FAR;
    return twice;
}

/* Cheaply rules out most lines, code, and a function's parameters. */
static bool may_be_header(td_lexer *lexer)
{
    bool named[TD_NAME_NONE + 1] = {false};
    const char *code_marks = td_mark_at(lexer, 0, "|") ? "[{" : "=[{";
    unsigned at = 0;
    for (; !td_ends_line_at(lexer, at); at++) {
        at = td_end_of_remark(lexer, at);
        const td_token *token = td_look(lexer, at);
        if (td_is_one_of(token->mark, code_marks) ||
            (token->mark == '(' && token->lead.touches && !named[TD_NAME_ROOT]))
            return false;
        named[td_token_name(token)] = true;
        named[TD_NAME_ROOT] |= token->kind == TD_TOKEN_WORD && td_is(token, TD_WORD_INPUT);
    }
    return (named[TD_NAME_ROOT] && named[TD_NAME_X]) ||
           (at == TD_MOST_TOKENS && td_kind_at(lexer, td_past(lexer, 0, TD_WRAPPING "|#")) == TD_TOKEN_WORD &&
            td_kind_at(lexer, at - 1) != TD_TOKEN_NUMBER && td_kind_at(lexer, at - 2) != TD_TOKEN_NUMBER);
}

/* header = ["#"] heading {separator heading}, with the tree and x among them; separator = "|" | tab | ";" | "," */
bool td_form_header(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (!may_be_header(lexer))
        return false;
    for (const char *delimiter = "|\t;,"; *delimiter; delimiter++) {
        td_table_state table = {.delimiter = *delimiter, .on_trial = is_commented(lexer)};
        const td_token *twice = read_header(&table, lexer);
        int found = (table.column_of[TD_NAME_ROOT] > 0) + (table.column_of[TD_NAME_X] > 0);
        /* Its rows must not be read by position. A long sentence has fewer commas than this. */
        if (found < 2 && table.is_cut && table.columns >= TD_MOST_TOKENS / (found ? 8 : 4))
            TD_TELL(td_damage(forms, true), TD_ERROR_LIMIT, td_look(lexer, 0)->start.place,
                    "this header's tree and x are not both among its first {count} columns, which is the limit; move "
                    "them nearer the start",
                    TD_DIGITS(table.columns - 1));
        else if (found < 2)
            continue;
        else if (twice)
            TD_TELL(td_damage(forms, true), TD_ERROR_SYNTAX, twice->start.place,
                    "'{name}' names a second column of its kind; rename the one that is not meant", twice->text);
        forms->table = table;
        td_take_line(lexer);
        return true;
    }
    return false;
}
