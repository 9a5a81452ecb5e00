#include "commands/lesson.h"
#include "io/input.h"

static int explain_case(const td_case *what, const arguments *args, void *count)
{
    int64_t number = ++*(int64_t *)count;
    td_game *game = NULL;
    int result = start_lesson(what, args, &game);
    if (result == 0) {
        td_style style = output_style();
        style.also_heap = what->also_heap;
        if (number > 1 && !given(args, OPT_JSON)) {
            print("\n");
            TELL(output_sink(), "--- Case {number} ---", "number", NUMBER(number));
            print("\n");
        }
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

static int run_explain(const arguments *args)
{
    return each_input(args, explain_input, &(int64_t){0});
}

const command_spec explain_command = {
    .name = "explain",
    .operands = "[INPUT]",
    .summary = "show why, or replay a game",
    .details =
        "Shows the tree, the three regions, the winning replies and where red should have opened. With --moves it "
        "replays a game, and says what each move cost or why it is illegal.",
    .example = "treeduel explain '[1,2,3,4,5]' 5 2 --moves 1,4",
    .options = READING | WITH(OPT_JSON) | WITH(OPT_MOVES) | WITH(OPT_LANG),
    .run = run_explain,
};
