#include "read/reader.h"

#include "read/kernel.h"
#include "tree/tree.h"

#include <stdlib.h>
#include <string.h>

td_status td_reader_new(td_source source, const td_read_options *options, td_reader **result, td_error *error)
{
    *result = NULL;
    td_read_options chosen = options ? *options : (td_read_options){0};
    if (!source.read || (unsigned)chosen.layout > TD_LAYOUT_PREORDER || (unsigned)chosen.kernel > TD_KERNEL_NONE ||
        (chosen.override_x && chosen.x < 0))
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "no read function, or an option is out of range");
    if (chosen.kernel == TD_KERNEL_AVX2 && !td_avx2_runs_here())
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "this processor cannot run the AVX2 kernel");
    if (chosen.kernel == TD_KERNEL_AUTO)
        chosen.kernel = td_avx2_runs_here() ? TD_KERNEL_AVX2 : TD_KERNEL_PORTABLE;

    td_reader *reader = calloc(1, sizeof *reader);
    if (!reader || !td_input_open(&reader->grammar.input, source)) {
        free(reader);
        return td_fail_memory(error);
    }
    td_grammar *grammar = &reader->grammar;
    grammar->frame = grammar->frames;
    grammar->override_x = chosen.override_x ? chosen.x : TD_NONE;
    grammar->list.scan = (td_scan){.kernel = chosen.kernel, .habits.hole = {'n', 'u', 'l', 'l'}};
    grammar->list.items.layout = chosen.layout;
    grammar->list.items.avx2 = chosen.kernel == TD_KERNEL_AVX2;
    reader->x_optional = chosen.x_optional;
    *result = reader;
    return TD_OK;
}

static ptrdiff_t read_text_at(void *context, void *buffer, size_t size, uint64_t offset)
{
    const struct td_text *text = context;
    if (offset >= text->size)
        return 0;
    size = size < text->size - offset ? size : (size_t)(text->size - offset);
    memcpy(buffer, text->bytes + offset, size);
    return (ptrdiff_t)size;
}

static ptrdiff_t read_text(void *context, void *buffer, size_t size)
{
    struct td_text *text = context;
    ptrdiff_t got = read_text_at(text, buffer, size, text->at);
    text->at += (size_t)got;
    return got;
}

td_status td_reader_from_text(const char *text, size_t size, const td_read_options *options, td_reader **reader,
                              td_error *error)
{
    td_status status = td_reader_new((td_source){read_text, read_text_at, size, NULL}, options, reader, error);
    if (status == TD_OK) {
        (*reader)->text = (struct td_text){text, size, 0};
        (*reader)->grammar.input.source.context = &(*reader)->text;
    }
    return status;
}

void td_reader_free(td_reader *reader)
{
    if (!reader)
        return;
    td_input_close(&reader->grammar.input);
    td_items_free(&reader->grammar.list.items);
    td_recall_free(&reader->grammar.list.recall);
    free(reader);
}

static td_status check_n(const td_grammar *grammar, td_error *error)
{
    const td_token *n = &grammar->n.token;
    uint32_t nodes = grammar->list.items.shape.nodes;
    if (!grammar->n.given)
        return TD_OK;
    if (!td_token_is_whole(n))
        return TD_FAIL(error, TD_ERROR_N, n->place, "n must be the number of nodes, a whole number, not '%s'", n->text);
    if (n->value > TD_MAX_NODES)
        return TD_FAIL(error, TD_ERROR_LIMIT, n->place, "n is %s, past the limit of 1,000,000,000 nodes", n->text);
    if (n->value == nodes)
        return TD_OK;
    td_describe(error, TD_ERROR_N, n->place, "n is %s, but the list has %" PRIu32 " node%s", n->text, nodes,
                td_plural(nodes));
    if (!grammar->x.given && grammar->override_x == TD_NONE)
        td_describe_more(error, "; one number after a list is n, so write x after it or give it with -x");
    else if (grammar->x.given && grammar->x.token.value == nodes)
        td_describe_more(error, "; are n and x swapped?");
    return TD_ERROR_N;
}

static td_status take_x(td_reader *reader, bool optional, td_error *error)
{
    const td_grammar *grammar = &reader->grammar;
    const td_token *x = &grammar->x.token;
    reader->x = grammar->override_x;
    reader->x_place = grammar->list.scan.opened;
    if (reader->x != TD_NONE || (optional && !grammar->x.given))
        return TD_OK;
    if (!grammar->x.given)
        return TD_FAIL(error, TD_ERROR_X, grammar->n.given ? grammar->n.token.place : reader->x_place,
                       "x is missing: write n and then x after the list, or x = LABEL, or give it with -x");
    if (!td_token_is_whole(x) || x->value > INT32_MAX)
        return TD_FAIL(error, TD_ERROR_X, x->place, "x must be a label, a whole number from 0 to 2147483647, not '%s'",
                       x->text);
    reader->x = (int32_t)x->value;
    reader->x_place = x->place;
    return TD_OK;
}

td_status td_reader_next(td_reader *reader, td_purpose purpose, td_error *error)
{
    td_grammar *grammar = &reader->grammar;
    grammar->wait_for_answer = grammar->list.find_extremes = purpose == TD_FOR_AUDIT;
    grammar->list.may_forget = purpose != TD_FOR_TREE && td_is_level_order(grammar->list.items.layout);
    td_status status = td_next_case(grammar, error);
    if (status == TD_OK && grammar->list.fault.code != TD_OK)
        status = td_fail_as(error, &grammar->list.fault);
    if (status == TD_OK)
        status = check_n(grammar, error);
    if (status == TD_OK)
        status = take_x(reader, purpose == TD_FOR_TREE && reader->x_optional, error);
    return status;
}

td_status td_read_case(td_reader *reader, td_case *result, td_error *error)
{
    *result = (td_case){NULL, TD_NONE, false};
    const td_items *items = &reader->grammar.list.items;
    td_tree *tree = NULL;
    td_status status = td_reader_next(reader, TD_FOR_TREE, error);
    if (status == TD_OK)
        status = td_tree_build(items, &tree, error);
    if (status != TD_OK)
        return status;
    if (reader->x != TD_NONE && td_tree_find(tree, reader->x) == TD_NO_NODE) {
        td_tree_free(tree);
        return td_fail_absent(error, reader->x_place, reader->x);
    }
    *result = (td_case){tree, reader->x, td_is_level_order(items->layout) && td_shape_differs_as_heap(&items->shape)};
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
