/* The verdict straight from the reader's items, and the audit that holds a case to its limits and stated answer. */
#include "game/regions.h"
#include "game/verdict.h"
#include "read/reader.h"

/* Solves the case that td_reader_next has just read. */
static td_status solve_latest(td_reader *reader, td_verdict *verdict, td_error *error)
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
    status = solve_latest(reader, verdict, error);
    bool has_room = status == TD_ERROR_MEMORY && td_crew_give_way(&td_reader_list(reader)->crew);
    return has_room ? solve_latest(reader, verdict, error) : status;
}

/* One error tells all that is wrong with a case, at the place of the first fault. */
static td_error *add_fault(td_error *faults, td_place place)
{
    if (faults->code == TD_OK)
        *faults = (td_error){.code = TD_ERROR_INVALID, .line = place.line, .column = place.column};
    else
        td_describe_more(faults, "; ");
    return faults;
}

td_status td_read_audit(td_reader *reader, uint32_t max_n, td_error *error)
{
    td_verdict verdict = {0};
    reader->pass->assembler.max_n = max_n;
    td_status status = td_reader_next(reader, TD_FOR_AUDIT, error);
    const td_found *found = td_reader_found(reader);
    /* The labels of such a case are 1..n, so it is known whether x is among them. */
    if (status == TD_OK && found->is_audited) {
        reader->answers += found->answer.cue != TD_CUE_NONE;
        return found->x >= 1 && found->x <= found->nodes ? TD_OK : td_reader_refuse_x(reader, error);
    }
    if (status == TD_OK)
        status = solve_latest(reader, &verdict, error);
    if (status != TD_OK)
        return status;

    const td_list_reader *list = td_reader_list(reader);
    td_place n_place = found->n_place;
    uint32_t n = verdict.n;
    td_error faults = {0};
    if (n % 2 == 0)
        td_describe_more(add_fault(&faults, n_place), "n is %" PRIu32 ", which is even, and must be odd", n);
    if (n > max_n)
        td_describe_more(add_fault(&faults, n_place), "n is %" PRIu32 ", above the limit of %" PRIu32, n, max_n);
    if (list->zero_place.line)
        td_describe_more(add_fault(&faults, list->zero_place), "label 0 is outside 1..%" PRIu32, n);
    if ((uint32_t)list->largest > n)
        td_describe_more(add_fault(&faults, list->largest_place), "label %" PRId32 " is outside 1..%" PRIu32,
                         list->largest, n);
    reader->answers += found->answer.cue != TD_CUE_NONE;
    bool win = verdict.outcome == TD_WIN;
    if (found->answer.cue != TD_CUE_NONE && found->answer.value != win)
        td_describe_more(add_fault(&faults, found->answer.place),
                         "the stated answer is %s, but the right one is %s: the largest region has %" PRIu32
                         " of %" PRIu32 " nodes",
                         win ? "false" : "true", win ? "true" : "false", verdict.blue, n);
    return faults.code == TD_OK ? TD_OK : td_fail_as(error, &faults);
}
