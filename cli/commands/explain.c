#include "input.h"
#include "output.h"

#include <inttypes.h>

static int explain_case(const td_case *what, const arguments *args, uint64_t number)
{
    td_game *game = NULL;
    int result = start_game(what, args, &game);
    if (result == 0) {
        td_style style = output_style();
        style.also_heap = what->also_heap;
        if (number > 1 && !given(args, OPT_JSON))
            print("\n--- Case %" PRIu64 " ---\n\n", number);
        must(td_game_write(game, given(args, OPT_JSON) ? TD_VIEW_JSON : TD_VIEW_EXPLANATION, &style, output_sink(),
                           NULL));
    }
    td_game_free(game);
    return result;
}

static int explain_input(input *from, const arguments *args, void *context)
{
    uint64_t *count = context;
    td_case next;
    td_error error;
    td_status status;
    while ((status = td_read_case(from->reader, &next, &error)) == TD_OK) {
        int result = explain_case(&next, args, ++*count);
        td_tree_free(next.tree);
        if (result != 0)
            return result;
    }
    return status == TD_END ? 0 : input_error(from, &error);
}

int run_explain(const arguments *args)
{
    uint64_t count = 0;
    return each_input(args, false, explain_input, &count);
}
