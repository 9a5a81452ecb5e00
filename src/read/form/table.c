/* The rows of a table. A line that is no row of it is left to the other forms. */
#include "read/form/form.h"

/* The list of a cell that starts there. One label is a list too. */
static td_tree_phrase tree_in_cell(td_forms *forms, unsigned at)
{
    td_lexer *lexer = &forms->lexer;
    td_tree_phrase tree = td_find_tree(lexer, &forms->variables, at);
    if (td_token_is_whole(td_look(lexer, at)) || td_mark_at(lexer, at, "[{") || td_is_empty_list(td_look(lexer, at)))
        return (td_tree_phrase){.kind = TD_TREE_LIST, tree.kind == TD_TREE_LIST ? tree.at : at};
    while (at++ < tree.at)
        if (td_look(lexer, at)->lead.tabs > 0)
            tree.kind = TD_TREE_UNKNOWN;
    return tree;
}

static td_name name_of_column(const td_table_state *table, unsigned column)
{
    for (unsigned name = 0; name < TD_NAME_NONE; name++)
        if (table->column_of[name] == column + 1)
            return (td_name)name;
    return TD_NAME_NONE;
}

/* The end of a line that has the table's cells and fills just one, with words and no part of a case; or 0. */
static unsigned end_of_subtitle(const td_table_state *table, td_lexer *lexer)
{
    td_row row = {0};
    unsigned at = 0, filled = 0;
    bool has_word = false;
    for (const td_token *token; !td_ends_row(&row, token = td_look(lexer, at)); at++) {
        filled += td_advance_row(table, &row, token);
        has_word |= token->kind == TD_TOKEN_WORD && !td_is(token, TD_WORD_HOLE);
        if (filled > 1 || td_resembles_list(lexer, at) || td_bare_items(lexer, at) || td_past_call_name(lexer, at))
            return 0;
    }
    return has_word && td_count_cells(table, row, lexer, at) >= table->columns ? at : 0;
}

typedef enum row_fit { NO_ROW, DOUBTFUL_ROW, ROW, ROW_OR_CASE } row_fit;

/* A row has more than one cell, and a list or one label where the tree belongs or a number where x belongs. After
 * other text, one with no list is doubtful, unless it has all the cells, no word for a tree and no header between. */
static row_fit fit_row(td_forms *forms)
{
    const td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    td_row row = {0};
    bool has_list = false, has_label = false, has_word = false, has_x = false, is_case = false, any_list = false;
    uint64_t n = 0, labels = 0;
    unsigned at = 0;
    for (const td_token *token; !td_ends_row(&row, token = td_look(lexer, at)); at++) {
        td_name name = td_advance_row(table, &row, token) ? name_of_column(table, row.column) : TD_NAME_NONE;
        any_list |= token->kind == TD_TOKEN_LIST;
        if ((name == TD_NAME_ROOT || name == TD_NAME_X) &&
            (td_name_at(lexer, at) != TD_NAME_NONE || (at == 0 && td_is_comment(lexer, 0, &lexer->taken))))
            return NO_ROW;
        has_x |= name == TD_NAME_X && token->kind == TD_TOKEN_NUMBER;
        n = name == TD_NAME_N ? token->value : n;
        if (name != TD_NAME_ROOT)
            continue;
        if (td_token_is_mark(token, "([") && td_kind_at(lexer, at + 1) == TD_TOKEN_LIST &&
            td_numbers_after(lexer, at + 1) == 2) /* a whole case in a tuple */
            return NO_ROW;
        is_case = table->interrupted && td_has_n_and_x(lexer, at, TD_WRAPPING ",;|)\n");
        labels = token->labels;
        has_word = token->kind == TD_TOKEN_WORD;
        has_list = td_find_tree(lexer, &forms->variables, at).kind != TD_TREE_UNKNOWN &&
                   (td_kind_at(lexer, at) != TD_TOKEN_NUMBER || !td_ends_cell(table, row, lexer, at + 1));
        has_label = !has_list && tree_in_cell(forms, at).kind == TD_TREE_LIST;
    }
    if (table->by_input && !has_list)
        return NO_ROW;
    if (td_kind_at(lexer, at) == TD_TOKEN_FAR)
        return has_list || has_label || has_x || row.column > 0 ? ROW : NO_ROW;
    unsigned cells = td_count_cells(table, row, lexer, at);
    is_case &= !table->column_of[TD_NAME_N] || n != labels; /* an n that fits shows it to be a row */
    if (row.column == 0 || (is_case && cells > table->columns))
        return NO_ROW;
    if (has_list)
        return is_case ? ROW_OR_CASE : ROW;
    if (!table->interrupted && !table->subtitled)
        return has_x || has_label ? ROW : NO_ROW;
    if (has_x && cells == table->columns && !has_word && !table->outdated)
        return ROW;
    return has_x && !any_list ? DOUBTFUL_ROW : NO_ROW;
}

/* A line that is no row may be a subtitle. Another header with its own place for n or x ends the table, and so does
 * code below a comment that was taken for a header. */
static void interrupt(td_table_state *table, td_lexer *lexer)
{
    if (td_kind_at(lexer, td_past(lexer, 0, TD_WRAPPING "|#")) != TD_TOKEN_WORD)
        return;
    td_row row = {0};
    unsigned words = 0;
    bool names_field = false, is_code = false;
    for (unsigned at = 0; !td_ends_line_at(lexer, at); at++) {
        at = td_look(lexer, at)->lead.touches ? at : td_end_of_remark(lexer, at);
        bool starts = td_advance_row(table, &row, td_look(lexer, at)) && td_kind_at(lexer, at) == TD_TOKEN_WORD;
        td_name name = td_token_name(td_look(lexer, at));
        words += starts;
        is_code |= td_mark_at(lexer, at, "=([{") && !td_mark_at(lexer, 0, "#");
        names_field |= starts && (name == TD_NAME_N || name == TD_NAME_X) && td_ends_cell(table, row, lexer, at + 1);
    }
    table->interrupted = true;
    table->outdated |= words > 1;
    if ((table->on_trial && is_code) || (words > 1 && names_field))
        *table = (td_table_state){0};
}

static void take_tree(td_forms *forms)
{
    td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    td_tree_phrase tree = tree_in_cell(forms, 0);
    if (tree.kind == TD_TREE_UNKNOWN)
        tree.at = 0; /* to be refused for its first item */
    for (unsigned at = 1; at < tree.at; at++)
        td_advance_row(table, &table->row, td_look(lexer, at));
    td_take(lexer, tree.at);
    table->row.brackets -= tree.at == 0 && table->row.brackets > 0; /* the list closes itself */
    td_event *event = td_emit(&forms->events, TD_EVENT_LIST, td_look(lexer, 0)->start.place);
    event->flags = TD_NAMED;
    table->row_has_tree = true;
    event->variable = tree.variable;
    event->delimiter = table->row.quoted || td_is_quote(lexer->taken.mark) ? 0 : table->delimiter;
    if (tree.variable)
        td_take(lexer, 1);
}

/* n, x, or any cell under an answer's heading. */
static void take_cell(td_forms *forms, td_name name)
{
    td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    td_token value = *td_look(lexer, 0);
    bool is_field = name != TD_NAME_NONE;
    td_cue cue = table->row.column < sizeof table->cue_of ? table->cue_of[table->row.column] : TD_CUE_NONE;
    if (is_field && !td_ends_cell(table, table->row, lexer, 1))
        td_token_join(&value, td_look(lexer, 1));
    td_take(lexer, 1);
    if (is_field || cue != TD_CUE_NONE)
        td_emit_value(&forms->events, name, cue, &value, TD_NAMED | TD_HELD);
}

static void step_row(td_forms *forms)
{
    td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    if (td_ends_row(&table->row, token)) {
        if (!table->row_has_tree || table->row.quoted)
            TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, table->row_start,
                    table->row.quoted ? TD_MARK("a quote in this row is never closed")
                                      : TD_MARK("this row has no list in its tree's column"));
        td_emit(&forms->events, TD_EVENT_CLOSE, TD_NOWHERE);
        table->in_row = table->subtitled = table->interrupted = table->outdated = false;
        return;
    }
    td_row before = table->row;
    bool starts = td_advance_row(table, &table->row, token);
    unsigned column = table->row.column;
    if (!before.quoted && (starts || table->row.quoted) && (!before.begun || column != before.column) &&
        column < table->columns && name_of_column(table, column) == TD_NAME_NONE &&
        table->cue_of[column] == TD_CUE_NONE)
        td_pass_over(forms, token);
    if (!starts) {
        td_take(lexer, 1);
        return;
    }
    if (table->row.column >= table->columns && !table->is_cut && (token->kind == TD_TOKEN_NUMBER || table->outdated) &&
        !table->row_refused)
        TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, token->start.place,
                "this row has more cells than the header; put a list or text that holds the separator in quotes");
    table->row_refused |= forms->events.count > 0;
    td_name name = name_of_column(table, table->row.column);
    if (name == TD_NAME_ROOT)
        take_tree(forms);
    else
        take_cell(forms, name);
}

/* table = header {row | subtitle}, where row = cell {separator cell} newline */
bool td_form_table(td_forms *forms)
{
    td_table_state *table = &forms->table;
    const td_token *token = td_look(&forms->lexer, 0);
    if (table->in_row) {
        step_row(forms);
        return true;
    }
    if (!token->lead.starts_line || forms->json.depth > forms->variables.in_block ||
        (forms->skip.skips == TD_SKIPS_STDOUT && !forms->skip.may_be_over))
        return false;
    if (td_form_header(forms))
        return true;
    if (table->on_trial && td_token_is_mark(token, "([{")) /* the comment stands in code, above its tuples */
        *table = (td_table_state){0};
    if (!table->delimiter)
        return false;
    unsigned subtitle = end_of_subtitle(table, &forms->lexer);
    if (subtitle) {
        td_take(&forms->lexer, subtitle);
        table->subtitled = true;
        return true;
    }
    row_fit fit = fit_row(forms);
    if (fit == ROW_OR_CASE) {
        TD_TELL(td_damage(forms, false), TD_ERROR_SYNTAX, token->start.place,
                "this may be a row of the table above, or a list, n and x; put a header above it");
        td_take_line(&forms->lexer);
        return true;
    }
    if (fit == DOUBTFUL_ROW)
        td_note(forms, token->start.place, TD_MARK("if this line is a row of the table above, write its tree in [ ]"));
    if (fit != ROW) {
        interrupt(table, &forms->lexer);
        return false;
    }
    table->in_row = true;
    table->on_trial = false;
    table->row_has_tree = table->row_refused = false;
    table->row = (td_row){0};
    table->row_start = token->start.place;
    forms->position = (td_position_state){0};
    forms->skip.skips = TD_SKIPS_NOTHING;
    td_emit(&forms->events, TD_EVENT_OPEN, token->start.place);
    return true;
}
