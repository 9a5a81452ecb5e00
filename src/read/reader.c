#include "read/reader.h"

#include "tree/tree.h"

#include <stdlib.h>

/* Its cursor is yet to be opened. */
static td_pass *new_pass(const td_scanner *scanner, td_layout layout, int32_t override_x, td_notes *notes)
{
    td_pass *pass = calloc(1, sizeof *pass);
    if (!pass)
        return NULL;
    pass->forms.lexer.scanner = scanner;
    pass->forms.lexer.lead = (td_lead){.starts_line = true, .first = true, .touches = true};
    pass->assembler.list.syntax = (td_syntax){.scanner = scanner, .habits.hole = {'n', 'u', 'l', 'l'}};
    pass->assembler.list.items = (td_items){.layout = layout, .avx2 = scanner->avx2};
    pass->assembler.spare_list = pass->assembler.list;
    pass->assembler.override_x = override_x;
    pass->assembler.notes = notes;
    return pass;
}

static void free_pass(td_pass *pass)
{
    if (!pass)
        return;
    td_cursor_close(&pass->forms.lexer.cursor);
    td_variables_free(&pass->forms.variables);
    td_items_free(&pass->assembler.list.items);
    td_recall_free(&pass->assembler.list.recall);
    td_items_free(&pass->assembler.spare_list.items); /* which forgets no labels, and so recalls none */
    free(pass);
}

td_status td_reader_new(td_source source, const td_read_options *options, td_reader **result, td_error *error)
{
    *result = NULL;
    td_read_options chosen = options ? *options : (td_read_options){0};
    if (!source.read || !td_is_layout(chosen.layout) || (chosen.override_x && chosen.x < 0))
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "no read function, or an option is out of range");
    const td_scanner *scanner = NULL;
    td_status status = td_find_scanner(chosen.kernel, &scanner, error);
    if (status != TD_OK)
        return status;

    td_reader *reader = calloc(1, sizeof *reader);
    if (reader)
        reader->pass = new_pass(scanner, chosen.layout, chosen.override_x ? chosen.x : TD_NONE, &reader->notes);
    if (!reader || !reader->pass || !td_cursor_open(&reader->pass->forms.lexer.cursor, source)) {
        td_reader_free(reader);
        return td_fail_memory(error);
    }
    reader->pass->forms.asides = &reader->asides;
    reader->pass->assembler.found.value = reader->pass->assembler.found.nodes = TD_NONE;
    reader->x_optional = chosen.x_optional;
    *result = reader;
    return TD_OK;
}

td_status td_reader_from_text(const char *text, size_t size, const td_read_options *options, td_reader **reader,
                              td_error *error)
{
    td_bytes bytes = {text, size, 0};
    td_status status = td_reader_new(td_bytes_source(&bytes), options, reader, error);
    if (status == TD_OK) {
        (*reader)->text = bytes;
        (*reader)->pass->forms.lexer.cursor.source.context = &(*reader)->text;
    }
    return status;
}

void td_reader_free(td_reader *reader)
{
    if (!reader)
        return;
    td_crew_dismiss(&reader->crew);
    free_pass(reader->pass);
    free(reader->asides.text);
    free(reader);
}

void td_reader_on_note(td_reader *reader, void (*note)(void *context, const td_error *note), void *context)
{
    reader->notes.tell = note;
    reader->notes.context = context;
}

void td_reader_use_threads(td_reader *reader, td_threads threads)
{
    td_crew_dismiss(&reader->crew);
    if (threads.count > 1 && threads.start && threads.join)
        reader->crew = (td_crew){.threads = threads, .wait_till = TD_LEAST_SHARE};
}

int64_t td_reader_fact(const td_reader *reader, td_fact fact)
{
    const td_assembler *assembler = &reader->pass->assembler;
    bool is_orphan = assembler->found.value != TD_NONE && assembler->list.fault.code == TD_ERROR_ORPHAN;
    td_layout fits = is_orphan ? td_items_other_layout(&assembler->list.items) : TD_LAYOUT_DEFAULT;
    switch (fact) {
    case TD_FACT_VALUE:
        return assembler->found.value;
    case TD_FACT_NODES:
        return assembler->found.nodes;
    case TD_FACT_FITS:
        return fits == TD_LAYOUT_DEFAULT ? TD_NONE : (int64_t)fits;
    case TD_FACT_ANSWERS:
        return (int64_t)reader->answers;
    case TD_FACT_PREORDER:
        return assembler->found.nodes != TD_NONE && !assembler->list.may_forget &&
               td_is_level_order(assembler->list.items.layout) &&
               td_shape_differs_in_preorder(&assembler->list.items.shape);
    }
    return TD_NONE;
}

static td_pass *pass_over_asides(const td_reader *reader, td_bytes *text, td_notes *notes)
{
    const td_assembler *outer = &reader->pass->assembler;
    td_pass *pass = new_pass(outer->list.syntax.scanner, outer->list.items.layout, outer->override_x, notes);
    *text = (td_bytes){reader->asides.text, reader->asides.size, 0};
    if (pass && td_cursor_open_excerpt(&pass->forms.lexer.cursor, text, TD_NOWHERE)) {
        pass->assembler.in_asides = true;
        return pass;
    }
    free_pass(pass);
    return NULL;
}

/* Gives a note for each case in the asides, and empties them. */
static td_status note_asides(td_reader *reader, td_error *error)
{
    td_bytes text;
    td_notes unheard = {0};
    reader->asides.size = reader->asides.has_list ? reader->asides.size : 0;
    reader->asides.has_list = false;
    td_pass *pass = pass_over_asides(reader, &text, &unheard);
    td_status status = pass ? TD_READ_ON : TD_ERROR_MEMORY;
    if (pass)
        pass->assembler.override_x = TD_NONE;
    while (status != TD_ERROR_MEMORY && !pass->assembler.ended) {
        td_error refusal;
        status = td_pass_step(pass, &refusal);
        if (status != TD_READ_ON && status != TD_ERROR_MEMORY) {
            reader->asides_noted = true;
            td_add_note(&reader->notes, pass->assembler.last.list,
                        TD_MARK("this case stands in a comment or a string beside other cases, and is not read"));
        }
    }
    free_pass(pass);
    reader->asides.size = 0;
    return status == TD_ERROR_MEMORY ? td_fail_memory(error) : TD_READ_ON;
}

static td_status refuse_no_case(const td_reader *reader, td_place no_tree, td_error *error)
{
    if (reader->asides_noted)
        return TD_REFUSE(
            error, TD_ERROR_LIMIT, ((td_place){1, 1}),
            "the only cases stand in comments, which pass the limit of 4 MiB; take them out of the comments");
    if (no_tree.line)
        return td_fail_empty(error, no_tree);
    return TD_REFUSE(error, TD_ERROR_NO_CASE, ((td_place){1, 1}),
                     "no case found: expected a list, n and x, such as [1,2,3] 3 1");
}

/* A pass has ended. The asides are read if the input held no other case, and otherwise noted. */
static td_status end_pass(td_reader *reader, td_error *error)
{
    const td_assembler *ended = &reader->pass->assembler;
    bool held_cases = ended->lists > 0 || ended->refused, has_asides = !ended->in_asides && reader->asides.size > 0;
    if (has_asides && !held_cases && !reader->asides_noted) {
        td_pass *next = pass_over_asides(reader, &reader->text, &reader->notes);
        if (!next)
            return td_fail_memory(error);
        free_pass(reader->pass);
        reader->pass = next;
        return TD_READ_ON;
    }
    td_status status = has_asides ? note_asides(reader, error) : TD_READ_ON;
    reader->ended = true;
    td_close_notes(&reader->notes);
    return status != TD_READ_ON || held_cases ? status : refuse_no_case(reader, ended->null_root, error);
}

static void prepare(td_reader *reader, td_purpose purpose)
{
    td_assembler *assembler = &reader->pass->assembler;
    reader->pass->forms.lexer.watches = assembler->awaits_answer = assembler->list.find_extremes =
        purpose == TD_FOR_AUDIT;
    assembler->list.may_forget = purpose != TD_FOR_TREE && td_is_level_order(assembler->list.items.layout);
    if (assembler->list.syntax.limit != (purpose == TD_FOR_AUDIT ? assembler->max_n : 0))
        td_reader_use_threads(reader, reader->crew.threads); /* what they have read ahead was for another purpose */
    assembler->list.syntax.limit = purpose == TD_FOR_AUDIT ? assembler->max_n : 0;
    bool shares = reader->crew.threads.count && assembler->list.may_forget;
    assembler->list.crew = shares ? &reader->crew : NULL;
    assembler->x_optional = purpose == TD_FOR_TREE && reader->x_optional;
    assembler->found.value = assembler->found.nodes = TD_NONE;
    assembler->found.is_audited = false;
}

td_status td_reader_next(td_reader *reader, td_purpose purpose, td_error *error)
{
    td_status status = TD_READ_ON;
    for (prepare(reader, purpose); status == TD_READ_ON && !reader->ended;) {
        reader->asides.beside_case = reader->pass->assembler.lists > 0;
        if (reader->asides.failed) {
            status = td_fail_memory(error);
        } else if (reader->pass->assembler.ended) {
            status = end_pass(reader, error);
            prepare(reader, purpose);
        } else if (reader->asides.size >= TD_ASIDES_ROOM && reader->pass->forms.asides) {
            status = note_asides(reader, error);
        } else {
            status = td_pass_step(reader->pass, error);
        }
    }
    /* Text that a failure cut short is not at fault. */
    td_cursor *cursor = &reader->pass->forms.lexer.cursor;
    if (status != TD_OK && status != TD_END && cursor->failure != TD_OK) {
        status = td_cursor_fail(cursor, error);
        reader->ended = true;
    }
    reader->ended |= status == TD_ERROR_MEMORY;
    return status;
}

td_status td_reader_refuse_x(td_reader *reader, td_error *error)
{
    const td_found *found = td_reader_found(reader);
    reader->pass->assembler.found.value = found->x;
    return td_fail_absent(error, found->x_place, found->x);
}

td_status td_read_case(td_reader *reader, td_case *result, td_error *error)
{
    *result = (td_case){NULL, TD_NONE, false};
    td_tree *tree = NULL;
    td_status status = td_reader_next(reader, TD_FOR_TREE, error);
    const td_items *items = &td_reader_list(reader)->items;
    if (status == TD_OK)
        status = td_tree_build(items, &tree, error);
    if (status != TD_OK)
        return status;
    int32_t x = td_reader_found(reader)->x;
    if (x != TD_NONE && td_tree_find(tree, x) == TD_NO_NODE) {
        td_tree_free(tree);
        return td_reader_refuse_x(reader, error);
    }
    *result = (td_case){tree, x, td_is_level_order(items->layout) && td_shape_differs_as_heap(&items->shape)};
    return TD_OK;
}

td_status td_tree_from_text(const char *text, size_t size, td_layout layout, td_tree **tree, td_error *error)
{
    td_reader *reader = NULL;
    td_case first = {0};
    td_read_options options = {.layout = layout, .x_optional = true};
    td_status status = td_reader_from_text(text, size, &options, &reader, error);
    if (status == TD_OK)
        status = td_read_case(reader, &first, error);
    td_reader_free(reader);
    *tree = first.tree;
    return status;
}
