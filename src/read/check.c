/* The checks of a whole case, but for whether x is in the tree. */
#include "read/assembly.h"

static td_status check_n(const td_field field[2], uint32_t nodes, td_found *found, td_error *error)
{
    const td_field *x = &field[X];
    const td_token *n = &field[N].token;
    td_place place = found->n_place = n->start.place;
    if (!td_token_is_whole(n))
        return TD_REFUSE(error, TD_ERROR_N, place, "n must be the number of nodes, a whole number, not '{text}'",
                         n->text);
    if (n->value > TD_MAX_NODES)
        return TD_REFUSE(error, TD_ERROR_LIMIT, place, "n is {n}, past the limit of 1,000,000,000 nodes", n->text);
    if (n->value == nodes)
        return TD_OK;
    found->value = (int64_t)n->value;
    if (nodes == 1)
        TD_TELL(error, TD_ERROR_N, place, "n is {n}, but the list has 1 node", n->text);
    else
        TD_TELL(error, TD_ERROR_N, place, "n is {n}, but the list has {count} nodes", n->text, TD_DIGITS(nodes));
    if (!x->given && found->x == TD_NONE)
        TD_TELL_MORE(error, "one number after a list is n, so write x after it");
    else if (x->given && x->token.value == nodes && n->value < nodes)
        TD_TELL_MORE(error, "are n and x swapped?");
    return TD_ERROR_N;
}

static td_status check_x(const td_field *x, bool x_optional, td_found *found, td_error *error)
{
    if (found->x != TD_NONE || (x_optional && !x->given))
        return TD_OK;
    if (!x->given)
        return TD_REFUSE(error, TD_ERROR_X, found->n_place,
                         "x is missing: write n and then x after the list, or x = LABEL");
    found->x_place = x->token.start.place;
    if (!td_token_is_whole(&x->token) || x->token.value > INT32_MAX)
        return TD_REFUSE(error, TD_ERROR_X, found->x_place,
                         "x must be a label, a whole number from 0 to 2147483647, not '{text}'", x->token.text);
    found->x = (int32_t)x->token.value;
    return TD_OK;
}

td_status td_check_case(td_assembler *a, td_error *error)
{
    const td_list_reader *list = &a->list;
    td_found *found = &a->found;
    found->x = a->override_x;
    found->answer = td_close_answer(a);
    found->n_place = found->x_place = list->syntax.opened;
    if (list->fault.code == TD_ERROR_REPEAT || list->fault.code == TD_ERROR_ORPHAN)
        found->value = list->items.culprit;
    if (list->fault.code != TD_OK)
        return td_fail_as(error, &list->fault);
    found->nodes = list->items.shape.nodes;
    td_status status = a->field[N].given ? check_n(a->field, list->items.shape.nodes, found, error) : TD_OK;
    return status == TD_OK ? check_x(&a->field[X], a->x_optional, found, error) : status;
}
