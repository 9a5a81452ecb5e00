#include "read/check.h"

#include "tree/tree.h"

static td_status check_n(td_assembler *assembler, td_error *error)
{
    const td_field *x = &assembler->field[TD_NAME_X];
    const td_token *n = &assembler->field[TD_NAME_N].token;
    uint32_t nodes = assembler->list.items.shape.nodes;
    td_place place = assembler->found.n_place = n->start.place;
    if (!td_token_is_whole(n))
        return TD_FAIL(error, TD_ERROR_N, place, "n must be the number of nodes, a whole number, not '%s'", n->text);
    if (n->value > TD_MAX_NODES)
        return TD_FAIL(error, TD_ERROR_LIMIT, place, "n is %s, past the limit of 1,000,000,000 nodes", n->text);
    if (n->value == nodes)
        return TD_OK;
    assembler->value = (int64_t)n->value;
    td_describe(error, TD_ERROR_N, place, "n is %s, but the list has %" PRIu32 " node%s", n->text, nodes,
                td_plural(nodes));
    if (!x->given && assembler->override_x == TD_NONE)
        td_describe_more(error, "; one number after a list is n, so write x after it");
    else if (x->given && x->token.value == nodes && n->value < nodes)
        td_describe_more(error, "; are n and x swapped?");
    return TD_ERROR_N;
}

static td_status check_x(td_assembler *assembler, td_error *error)
{
    const td_field *x = &assembler->field[TD_NAME_X];
    td_found *found = &assembler->found;
    if (found->x != TD_NONE || (assembler->x_optional && !x->given))
        return TD_OK;
    if (!x->given)
        return TD_FAIL(error, TD_ERROR_X, found->n_place,
                       "x is missing: write n and then x after the list, or x = LABEL");
    found->x_place = x->token.start.place;
    if (!td_token_is_whole(&x->token) || x->token.value > INT32_MAX)
        return TD_FAIL(error, TD_ERROR_X, found->x_place,
                       "x must be a label, a whole number from 0 to 2147483647, not '%s'", x->token.text);
    found->x = (int32_t)x->token.value;
    return TD_OK;
}

td_status td_check_case(td_assembler *assembler, td_error *error)
{
    const td_list_reader *list = &assembler->list;
    assembler->found = (td_found){assembler->override_x, list->syntax.opened, list->syntax.opened, assembler->answer};
    if (list->fault.code == TD_ERROR_REPEAT || list->fault.code == TD_ERROR_ORPHAN)
        assembler->value = list->items.culprit;
    if (list->fault.code != TD_OK)
        return td_fail_as(error, &list->fault);
    assembler->nodes = list->items.shape.nodes;
    td_status status = assembler->field[TD_NAME_N].given ? check_n(assembler, error) : TD_OK;
    return status == TD_OK ? check_x(assembler, error) : status;
}
