#include "read/form/form.h"

static bool is_delimiter(const td_table_state *table, const td_row *row, const td_token *token)
{
    return !row->quoted && row->brackets == 0 && token->kind == TD_TOKEN_MARK && token->mark == table->delimiter;
}

bool td_ends_row(const td_row *row, const td_token *token)
{
    return token->kind == TD_TOKEN_NEWLINE ? !token->typed && !row->quoted : td_token_ends_line(token);
}

bool td_advance_row(const td_table_state *table, td_row *row, const td_token *token)
{
    if (table->delimiter == '\t' && token->lead.tabs > 0 && !row->quoted)
        *row = (td_row){.column = row->column + token->lead.tabs};
    if (is_delimiter(table, row, token)) {
        *row = (td_row){.column = row->column + !(token->mark == '|' && token->lead.first)};
        return false;
    }
    if (token->mark == '"' && table->delimiter != '|' && (!row->begun || row->quoted || row->reopens)) {
        row->quoted = !row->quoted;
        row->reopens = true;
    }
    if (table->delimiter == ',' && row->column + 1 == table->column_of[TD_NAME_ROOT]) { /* build([1,2], 0) */
        row->brackets += td_token_is_mark(token, "([{");
        row->brackets -= row->brackets && td_token_is_mark(token, ")]}");
    }
    bool starts = !row->begun && !td_token_is_mark(token, TD_WRAPPING);
    row->begun |= starts;
    return starts;
}

bool td_ends_cell(const td_table_state *table, td_row row, td_lexer *lexer, unsigned at)
{
    for (unsigned column = row.column; !td_ends_row(&row, td_look(lexer, at)); at++) {
        td_advance_row(table, &row, td_look(lexer, at));
        if (row.column != column || !td_mark_at(lexer, at, TD_WRAPPING))
            return row.column != column;
    }
    return true;
}

unsigned td_end_of_remark(td_lexer *lexer, unsigned at)
{
    if (at == 0 || !td_mark_at(lexer, at, "([") || td_kind_at(lexer, at - 1) != TD_TOKEN_WORD)
        return at;
    unsigned end = at + 1;
    while (!td_ends_line_at(lexer, end) && !td_mark_at(lexer, end, "()[]{") && td_kind_at(lexer, end) != TD_TOKEN_LIST)
        end++;
    return td_mark_at(lexer, end, ")]") ? end : at;
}

unsigned td_count_cells(const td_table_state *table, td_row row, td_lexer *lexer, unsigned end)
{
    td_advance_row(table, &row, td_look(lexer, end));
    return row.column + (table->delimiter != '|' || !td_mark_at(lexer, end - 1, "|"));
}
