/* A table whose header names its columns. A line that is no row of it is left to the other forms. */
#include "form/form.h"

static bool is_delimiter(const td_table_state *table, const td_row *row, const td_token *token)
{
    return !row->quoted && row->brackets == 0 && token->kind == TD_TOKEN_MARK && token->mark == table->delimiter;
}

static bool ends_row(const td_row *row, const td_token *token)
{
    return token->kind == TD_TOKEN_NEWLINE ? !token->typed && !row->quoted : td_token_ends_line(token);
}

/* Moves over a token. Returns true if it is the first of a cell's content. */
static bool advance(const td_table_state *table, td_row *row, const td_token *token)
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
    bool opens_tuple = token->mark == '(' && token->lead.first && table->column_of[TD_NAME_ROOT] > 1;
    bool starts = !row->begun && !td_token_is_mark(token, TD_WRAPPING) && !opens_tuple;
    row->begun |= starts;
    return starts;
}

/* Is nothing but wrapping left of the cell? */
static bool ends_cell(const td_table_state *table, td_row row, td_lexer *lexer, unsigned at)
{
    for (unsigned column = row.column; !ends_row(&row, td_look(lexer, at)); at++) {
        advance(table, &row, td_look(lexer, at));
        if (row.column != column || !td_mark_at(lexer, at, TD_WRAPPING ")"))
            return row.column != column;
    }
    return true;
}

static int role_named(const td_token *word)
{
    td_cue cue = td_token_cue(word);
    return td_token_name(word) != TD_NAME_NONE ? (int)td_token_name(word)
           : cue == TD_CUE_EXPECTED            ? TD_COLUMN_EXPECTED
           : cue == TD_CUE_OUTPUT              ? TD_COLUMN_OUTPUT
                                               : -1;
}

/* Where the word stands that names a column, as in "input.x", "Correct answer", or "# x" at the start of a line. */
static unsigned name_in_heading(td_lexer *lexer, unsigned at)
{
    at +=
        at == 0 && td_mark_at(lexer, 0, "#") && td_kind_at(lexer, 1) == TD_TOKEN_WORD && !td_look(lexer, 1)->lead.tabs;
    while (td_mark_at(lexer, at + 1, ".") && td_kind_at(lexer, at + 2) == TD_TOKEN_WORD &&
           td_look(lexer, at + 2)->lead.touches && td_token_cue(td_look(lexer, at)) == TD_CUE_NONE)
        at += 2;
    const td_token *word = td_look(lexer, at), *next = td_look(lexer, at + 1);
    return at + (role_named(word) < 0 && !td_token_is(word, "my your wrong red") && td_token_cue(next) != TD_CUE_NONE &&
                 !next->lead.tabs);
}

/* Returns the token that names a column twice, or NULL. */
static const td_token *read_header(td_table_state *table, td_lexer *lexer)
{
    td_row row = {0};
    const td_token *twice = NULL;
    unsigned at = 0;
    for (; !td_ends_line_at(lexer, at); at++) {
        const td_token *token = td_look(lexer, at);
        bool starts = advance(table, &row, token);
        unsigned name = starts ? name_in_heading(lexer, at) : at;
        int role = starts ? role_named(td_look(lexer, name)) : -1;
        if (role < 0 ||
            (role < TD_COLUMN_OUTPUT && !ends_cell(table, row, lexer, name + 1) && !td_mark_at(lexer, name + 1, "(")))
            continue;
        if (table->column_of[role] && role < TD_COLUMN_OUTPUT)
            twice = token;
        if (!table->column_of[role])
            table->column_of[role] = row.column + 1;
    }
    advance(table, &row, td_look(lexer, at)); /* the line's end may follow tabs */
    table->columns = row.column + (table->delimiter != '|' || !td_mark_at(lexer, at - 1, "|"));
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

static bool step_header(td_forms *forms)
{
    td_lexer *lexer = &forms->lexer;
    if (!may_be_header(lexer))
        return false;
    for (const char *delimiter = "|\t;,"; *delimiter; delimiter++) {
        td_table_state table = {.delimiter = *delimiter};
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

/* The list of a cell that starts there. One label is a list too. */
static td_tree_phrase tree_in_cell(td_forms *forms, unsigned at)
{
    td_lexer *lexer = &forms->lexer;
    td_tree_phrase tree = td_find_tree(lexer, &forms->variables, at);
    if (td_token_is_whole(td_look(lexer, at)) || td_mark_at(lexer, at, "[{") || td_is_empty_list(td_look(lexer, at)))
        return (td_tree_phrase){TD_TREE_LIST, tree.kind == TD_TREE_LIST ? tree.at : at, NULL};
    while (at++ < tree.at)
        if (td_look(lexer, at)->lead.tabs > 0)
            tree.kind = TD_TREE_UNKNOWN;
    return tree;
}

/* A row has more than one cell, and a list where the tree belongs. Unless another header has come, one label there
 * will do, or a number where x belongs. */
static bool is_row(td_forms *forms)
{
    const td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    td_row row = {0};
    bool fits = false;
    unsigned at = 0;
    for (; !ends_row(&row, td_look(lexer, at)); at++) {
        bool starts = advance(table, &row, td_look(lexer, at));
        bool is_tree = row.column + 1 == table->column_of[TD_NAME_ROOT],
             is_x = row.column + 1 == table->column_of[TD_NAME_X];
        if (starts && ((td_name_at(lexer, at) != TD_NAME_NONE && (is_tree || is_x)) ||
                       (at == 0 && (is_tree || is_x) && td_is_comment(lexer, 0, &lexer->taken))))
            return false;
        if (starts && is_tree && td_mark_at(lexer, at, "([") && td_kind_at(lexer, at + 1) == TD_TOKEN_LIST &&
            td_numbers_after(lexer, at + 1) == 2) /* a whole case in a tuple */
            return false;
        if (starts && table->interrupted)
            fits |= is_tree && td_find_tree(lexer, &forms->variables, at).kind != TD_TREE_UNKNOWN &&
                    (td_kind_at(lexer, at) != TD_TOKEN_NUMBER || table->delimiter != ',' || row.quoted);
        else if (starts)
            fits |= is_tree ? tree_in_cell(forms, at).kind == TD_TREE_LIST
                            : is_x && td_kind_at(lexer, at) == TD_TOKEN_NUMBER;
    }
    return td_kind_at(lexer, at) == TD_TOKEN_FAR ? fits || row.column > 0 : fits && row.column > 0;
}

/* Words in several cells. In one, they are a subtitle. */
static bool heads_other_table(const td_table_state *table, td_lexer *lexer)
{
    td_row row = {0};
    unsigned words = 0;
    for (unsigned at = 0; !td_ends_line_at(lexer, at); at++)
        words += advance(table, &row, td_look(lexer, at)) && td_kind_at(lexer, at) == TD_TOKEN_WORD;
    return words > 1;
}

static void take_tree(td_forms *forms)
{
    td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    td_tree_phrase tree = tree_in_cell(forms, 0);
    if (tree.kind == TD_TREE_UNKNOWN)
        tree.at = 0; /* to be refused for its first item */
    for (unsigned at = 1; at < tree.at; at++)
        advance(table, &table->row, td_look(lexer, at));
    td_take(lexer, tree.at);
    table->row.brackets -= tree.at == 0 && table->row.brackets > 0; /* the list closes itself */
    td_event *event = td_emit(&forms->events, TD_EVENT_LIST, td_look(lexer, 0)->start.place);
    event->named = table->row_has_tree = true;
    event->variable = tree.variable;
    event->delimiter = table->row.quoted || td_is_quote(lexer->taken.mark) ? 0 : table->delimiter;
    if (tree.variable)
        td_take(lexer, 1);
}

static void take_cell(td_forms *forms, int role)
{
    td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    td_token value = *td_look(lexer, 0);
    bool is_field = role == TD_NAME_N || role == TD_NAME_X;
    if (is_field && !ends_cell(table, table->row, lexer, 1))
        td_token_join(&value, td_look(lexer, 1));
    td_take(lexer, 1);
    if (!is_field && !td_token_is(&value, TD_WORDS_ANSWER))
        return;
    td_event *event = td_emit(&forms->events, is_field ? TD_EVENT_FIELD : TD_EVENT_ANSWER, value.start.place);
    event->value[0] = value;
    event->name = (td_name)role;
    event->cue = role == TD_COLUMN_EXPECTED ? TD_CUE_EXPECTED : TD_CUE_OUTPUT;
    event->named = event->sure = event->held = true;
}

static void step_row(td_forms *forms)
{
    td_table_state *table = &forms->table;
    td_lexer *lexer = &forms->lexer;
    const td_token *token = td_look(lexer, 0);
    if (ends_row(&table->row, token)) {
        if (!table->row_has_tree || table->row.quoted)
            td_describe(td_damage(forms, false), TD_ERROR_SYNTAX, table->row_start,
                        table->row.quoted ? "a quote in this row is never closed"
                                          : "this row has no list in its tree's column");
        td_emit(&forms->events, TD_EVENT_CLOSE, TD_NOWHERE);
        table->in_row = false;
        return;
    }
    int role = advance(table, &table->row, token) ? TD_COLUMN_ROLES : -1;
    if (role >= 0 && table->row.column >= table->columns && token->kind == TD_TOKEN_NUMBER && !table->row_refused)
        td_describe(td_damage(forms, false), TD_ERROR_SYNTAX, token->start.place,
                    "this row has more cells than the header; put a list or text that holds the separator in quotes");
    table->row_refused |= forms->events.count > 0;
    while (role >= 0 && (role == TD_COLUMN_ROLES || table->column_of[role] != table->row.column + 1))
        role--;
    if (role == TD_NAME_ROOT)
        take_tree(forms);
    else if (role >= 0)
        take_cell(forms, role);
    else
        td_take(lexer, 1);
}

bool td_form_table(td_forms *forms)
{
    td_table_state *table = &forms->table;
    const td_token *token = td_look(&forms->lexer, 0);
    if (table->in_row) {
        step_row(forms);
        return true;
    }
    if (!token->lead.starts_line || forms->json.depth > 0 || forms->skip.skips == TD_SKIPS_STDOUT)
        return false;
    if (step_header(forms))
        return true;
    if (!table->delimiter)
        return false;
    if (!is_row(forms)) {
        table->interrupted |= heads_other_table(table, &forms->lexer);
        return false;
    }
    table->in_row = true;
    table->interrupted = false;
    table->row_has_tree = table->row_refused = false;
    table->row = (td_row){0};
    table->row_start = token->start.place;
    forms->position = (td_position_state){0};
    forms->skip.skips = TD_SKIPS_NOTHING;
    td_emit(&forms->events, TD_EVENT_OPEN, token->start.place);
    return true;
}
