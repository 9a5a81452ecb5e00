/* The line that starts a table: its separator, and which column holds what. */
#include "form/form.h"

static int role_named(const td_token *word)
{
    td_cue cue = td_token_cue(word);
    return td_token_name(word) != TD_NAME_NONE ? (int)td_token_name(word)
           : cue == TD_CUE_EXPECTED            ? TD_COLUMN_EXPECTED
           : cue == TD_CUE_OUTPUT              ? TD_COLUMN_OUTPUT
                                               : -1;
}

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
    return at + (role_named(word) < 0 && !td_token_is(word, "wrong red") && td_token_cue(next) != TD_CUE_NONE &&
                 !next->lead.tabs);
}

/* Returns the token that names a column twice, or NULL. */
static const td_token *read_header(td_table_state *table, td_lexer *lexer)
{
    td_row row = {0};
    const td_token *twice = NULL;
    unsigned own_output = 0; /* such a column counts only if no other holds an answer */
    unsigned at = 0;
    for (; !td_ends_line_at(lexer, at); at++) {
        const td_token *token = td_look(lexer, at);
        bool starts = td_advance_row(table, &row, token);
        unsigned name = starts ? name_in_heading(lexer, at) : at;
        int role = starts ? role_named(td_look(lexer, name)) : -1;
        if (role < 0 || (role < TD_COLUMN_OUTPUT && !td_ends_cell(table, row, lexer, name + 1) &&
                         !td_mark_at(lexer, name + 1, "(")))
            continue;
        if (table->column_of[role] && role < TD_COLUMN_OUTPUT)
            twice = token;
        if (td_token_is(token, "my your"))
            own_output = row.column + 1;
        else if (!table->column_of[role])
            table->column_of[role] = row.column + 1;
    }
    if (!table->column_of[TD_COLUMN_OUTPUT])
        table->column_of[TD_COLUMN_OUTPUT] = own_output;
    table->columns = td_count_cells(table, row, lexer, at);
    return twice;
}

/* Cheaply rules out most lines, and a function's parameters. */
static bool may_be_header(td_lexer *lexer)
{
    bool named[TD_NAME_NONE + 1] = {false};
    for (unsigned at = 0; !td_ends_line_at(lexer, at); at++) {
        const td_token *token = td_look(lexer, at);
        if (td_is_one_of(token->mark, "=[{") || (token->mark == '(' && token->lead.touches && !named[TD_NAME_ROOT]))
            return false;
        named[td_token_name(token)] = true;
    }
    return named[TD_NAME_ROOT] && named[TD_NAME_X];
}

bool td_form_header(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (!may_be_header(lexer))
        return false;
    for (const char *delimiter = "|\t;,"; *delimiter; delimiter++) {
        td_table_state table = {.delimiter = *delimiter, .on_trial = is_commented(lexer)};
        const td_token *twice = read_header(&table, lexer);
        if (!table.column_of[TD_NAME_ROOT] || !table.column_of[TD_NAME_X])
            continue;
        if (twice)
            td_describe(td_damage(forms, true), TD_ERROR_SYNTAX, twice->start.place,
                        "'%s' names a second column of its kind; rename the one that is not meant", twice->text);
        forms->table = table;
        td_take_line(lexer);
        return true;
    }
    return false;
}
