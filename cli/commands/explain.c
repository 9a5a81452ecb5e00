#include "input.h"
#include "output.h"

#include <inttypes.h>

static int explain_case(const td_case *what, const arguments *args, void *count)
{
    uint64_t number = ++*(uint64_t *)count;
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

static int explain_input(input *from, const arguments *args, void *count)
{
    return each_case(from, args, explain_case, count);
}

int run_explain(const arguments *args)
{
    uint64_t count = 0;
    return each_input(args, explain_input, &count);
}
