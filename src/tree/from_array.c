#include "tree/tree.h"

static td_status take_array(td_items *items, const int32_t *array, size_t count, td_error *error)
{
    if (!td_items_reserve(items, count))
        return td_fail_memory(error);
    td_batch batch = {0};
    for (size_t i = 0; i < count; i++) {
        if (array[i] < TD_NONE)
            return td_fail_negative(error, (td_place){0, i + 1}, array[i]);
        td_items_push(items, &batch, array[i]);
        if (items->shape.nodes > TD_MAX_NODES)
            return td_fail_too_many(error, (td_place){0, i + 1});
    }
    if (items->shape.nodes == 0)
        return td_fail_empty(error, TD_NOWHERE);

    uint64_t slot = TD_NO_SLOT;
    td_status status = td_items_check(items, &batch, &slot, error);
    if (error && slot != TD_NO_SLOT)
        error->column = slot + 1;
    if (status == TD_ERROR_ORPHAN)
        td_items_suggest_layout(items, error);
    return status;
}

td_status td_tree_from_array(const int32_t *items, size_t count, td_layout layout, td_tree **tree, td_error *error)
{
    *tree = NULL;
    if (!td_is_layout(layout))
        return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE, "unknown layout");
    td_items taken = {.layout = layout};
    td_status status = take_array(&taken, items, count, error);
    if (status == TD_OK)
        status = td_tree_build(&taken, tree, error);
    td_items_free(&taken);
    return status;
}
