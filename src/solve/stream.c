#include "solve/stream.h"

#include "game/regions.h"
#include "game/verdict.h"

td_status td_solve_latest(td_reader *reader, td_verdict *verdict, td_error *error)
{
    td_list_reader *list = td_reader_list(reader);
    int32_t x = td_reader_found(reader)->x;
    const td_items *items = &list->items;
    if (items->first_kept == 0 && td_is_level_order(items->layout))
        return td_solve_kept(items, x, verdict) ? TD_OK : td_reader_refuse_x(reader, error);
    uint32_t rank = TD_NO_RANK;
    td_status status = td_recall_rank(&list->recall, items, x, &rank, error);
    if (status != TD_OK)
        return status;
    if (rank == TD_NO_RANK)
        return td_reader_refuse_x(reader, error);

    if (!td_is_level_order(items->layout)) {
        td_tree *tree = NULL;
        status = td_tree_build(items, &tree, error);
        if (status == TD_OK)
            *verdict = td_verdict_at(tree, rank);
        td_tree_free(tree);
        return status;
    }
    td_split split = td_split_at(&items->shape, rank, items->avx2);
    int32_t neighbour[TD_WAYS];
    for (int way = 0; way < TD_WAYS && status == TD_OK; way++)
        status = td_recall_label(&list->recall, items, split.neighbour[way], &neighbour[way], error);
    if (status == TD_OK)
        *verdict = td_make_verdict(x, split.size, neighbour);
    return status;
}

td_status td_read_verdict(td_reader *reader, td_verdict *verdict, td_error *error)
{
    td_status status = td_reader_next(reader, TD_FOR_VERDICT, error);
    if (status != TD_OK)
        return status;
    if (reader->pass->solved) {
        *verdict = reader->pass->solved->verdict;
        return TD_OK;
    }
    status = td_solve_latest(reader, verdict, error);
    bool has_room = status == TD_ERROR_MEMORY && td_crew_give_way(&td_reader_list(reader)->crew);
    return has_room ? td_solve_latest(reader, verdict, error) : status;
}
