#include "args/arguments.h"
#include "commands/lesson.h"
#include "io/input.h"
#include "io/output.h"
#include "io/progress.h"
#include "io/screen.h"
#include "io/text.h"
#include "trace/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct stepper {
    td_game *game;
    uint32_t n, step, last;
    uint32_t enters_x, leaves_x;
    td_code code;
    const recording *own; /* or NULL for the textbook algorithm */
} stepper;

static size_t count_lines(const char *start, const char *end)
{
    size_t lines = 0;
    for (; start < end; start++)
        lines += *start == '\n';
    return lines;
}

static const char *skip_lines(const char *start, size_t lines)
{
    for (; lines > 0; lines--)
        start = strchr(start, '\n') + 1;
    return start;
}

/* Adds as many lines of the picture as there are rows: those around the current call, or after the last call, x. Dots
 * stand where it is cut. */
static void add_window(text *frame, const text *picture, size_t rows)
{
    const char *focus = strchr(picture->bytes, strchr(picture->bytes, '{') ? '{' : '(');
    size_t lines = count_lines(picture->bytes, picture->bytes + picture->size), at = count_lines(picture->bytes, focus);
    size_t shown = lines < rows ? lines : rows, first = at > shown / 2 ? at - shown / 2 : 0;
    first = first + shown > lines ? lines - shown : first;
    size_t above = first > 0 && first < at;
    const char *start = skip_lines(picture->bytes, first + above);
    text_print(frame, "%s", above ? "...\n" : "");
    text_add(frame, start, (size_t)(skip_lines(start, shown - above) - start));
    text_print(frame, "%s\n", first + shown < lines ? "..." : "");
}

static void stage_own(const stepper *at, text *above, text *below)
{
    mark_calls(at->own, at->step, at->game);
    TELL(text_sink(above), "Step {step} of {steps}.  { } current call  * waiting  = returned  # true size  ( ) x",
         "step", NUMBER(at->step), "steps", NUMBER(at->last));
    TELL(text_sink(above), "Keys: n next, b back, x run to x, s start, e end, q quit");
    add_state(below, at->own, at->step, screen_rows());
}

static void stage_textbook(const stepper *at, text *above, text *below)
{
    td_style style = output_style();
    must(td_game_set(at->game, TD_SET_STEP, at->step, NULL));
    must(td_game_set(at->game, TD_SET_CODE, at->code, NULL));
    TELL(text_sink(above), "Step {step} of {steps}.   { } current call   * waiting   # size   ( ) x", "step",
         NUMBER(at->step), "steps", NUMBER(at->last));
    TELL(text_sink(above), "Keys: n next, b back, x run to x, s start, e end, c Python or C, q quit");
    must(td_game_write(at->game, TD_VIEW_STEP, &style, text_sink(below), NULL));
}

static void show_step(const stepper *at)
{
    td_style style = output_style();
    text frame = {0}, picture = {0}, below = {0};
    (at->own ? stage_own : stage_textbook)(at, &frame, &below);
    if (at->n > TD_MAX_DRAWN) {
        TELL(text_sink(&frame), "(No picture: the limit is {limit} nodes.)", "limit", drawn_limit().text);
    } else {
        size_t used =
            count_lines(frame.bytes, frame.bytes + frame.size) + count_lines(below.bytes, below.bytes + below.size) + 1;
        must(td_game_write(at->game, TD_VIEW_TEXT, &style, text_sink(&picture), NULL));
        add_window(&frame, &picture, screen_rows() > used ? screen_rows() - used : 1);
    }
    text_add(&frame, below.bytes, below.size);
    show_frame(frame.bytes);
    text_free(&frame);
    text_free(&picture);
    text_free(&below);
}

/* Returns false to leave. */
static bool obey(stepper *at, int key)
{
    enum { DELETE = 127 };
    key += key >= 'A' && key <= 'Z' ? 'a' - 'A' : 0;
    if (key == KEY_FORWARD || key == 'n' || key == ' ' || key == '\n')
        at->step += at->step < at->last;
    else if (key == KEY_BACK || key == 'b' || key == 'p' || key == DELETE)
        at->step -= at->step > 1;
    else if (key == 'x' && at->own)
        at->step = next_step_at(at->own, at->step, td_game_move(at->game, 0).node);
    else if (key == 'x')
        at->step = at->step >= at->enters_x && at->step < at->leaves_x ? at->leaves_x : at->enters_x;
    else if (key == KEY_HOME || key == 's')
        at->step = 1;
    else if (key == KEY_END || key == 'e')
        at->step = at->last;
    else if (key == 'c')
        at->code = at->code == TD_CODE_C ? TD_CODE_PYTHON : TD_CODE_C;
    return key != 'q' && key != KEY_CLOSED && key != KEY_FAILED;
}

static int step_through(td_game *game, const td_case *what, const recording *own, const arguments *args)
{
    bool case_took_stdin = args->operand_count == 0 || strcmp(args->operands[0], "-") == 0;
    int keys = case_took_stdin ? open("/dev/tty", O_RDONLY) : STDIN_FILENO;
    if (keys < 0)
        return complain("the case came from standard input, and there is no terminal for the keys: give the case as a "
                        "file or as operands");
    td_verdict truth;
    must(td_solve(what->tree, what->x, &truth, NULL));
    must(td_game_set(game, TD_SET_BARE, 1, NULL));
    stepper at = {.game = game, .n = truth.n, .step = 1, .last = own ? own->count : 2 * truth.n + 1, .own = own};
    at.enters_x = td_game_step_of(game, what->x);
    at.leaves_x = at.enters_x + 2 * (truth.regions.left + truth.regions.right) + 1;

    open_screen(keys);
    int key = KEY_NONE;
    do {
        show_step(&at);
        key = read_key();
    } while (obey(&at, key));
    int cause = errno;
    close_screen();
    return key == KEY_FAILED ? complain("cannot read the keys: %s", strerror(cause)) : 0;
}

static void write_log(const td_game *game, td_view view)
{
    td_style style = output_style();
    progress_start("tracing");
    must(td_game_write(game, view, &style, output_sink(), NULL));
    progress_stop();
}

static int trace_solution(td_game *game, const td_case *what, const arguments *args)
{
    recording own = {0};
    int result = record_solution(args, what, &own);
    if (result == 0 && given(args, OPT_INTERACTIVE))
        result = step_through(game, what, &own, args);
    else if (result == 0 && given(args, OPT_JSON))
        print_steps_as_json(&own);
    else if (result == 0)
        print_log(&own, game);
    free_recording(&own);
    return result;
}

static int run_trace(const arguments *args)
{
    if (given(args, OPT_INTERACTIVE))
        forbid_options(args, WITH(OPT_JSON), "--interactive");
    if (!given(args, OPT_SOLUTION) && given(args, OPT_LANGUAGE))
        usage_error(args, "--language names the language of a --solution; --lang picks en, th or zh");
    td_case first = {0};
    td_game *game = NULL;
    int result = read_first_case(args, &first);
    if (result == 0 && first.x == TD_NONE)
        result = refuse_without_x("trace");
    if (result == 0)
        result = start_lesson(&first, args, &game);
    if (result == 0 && given(args, OPT_SOLUTION))
        result = trace_solution(game, &first, args);
    else if (result == 0 && given(args, OPT_INTERACTIVE))
        result = step_through(game, &first, NULL, args);
    else if (result == 0)
        write_log(game, given(args, OPT_JSON) ? TD_VIEW_TRACE_JSON : TD_VIEW_TRACE);
    td_game_free(game);
    td_tree_free(first.tree);
    return result;
}

const command_spec trace_command = {
    .name = "trace",
    .operands = "[INPUT]",
    .summary = "watch the algorithm run",
    .details =
        "Runs the textbook algorithm on the first case: one depth-first search counts every subtree and keeps the "
        "two counts at x. It logs each of the 2n + 1 steps. With --interactive it shows the tree, the code and "
        "the stack: n or the right arrow steps on, b or the left arrow steps back, x runs to x, and q quits. "
        "With --solution it runs your own Python instead, for at most 10,000 steps, and shows what each call returned "
        "beside the true size of its subtree. That code runs with your own rights, in no sandbox.",
    .example = "treeduel trace '[1,2,3,4,5]' 5 2",
    .options = READING | WITH(OPT_JSON) | WITH(OPT_INTERACTIVE) | WITH(OPT_SOLUTION) | WITH(OPT_NO_WHERE) |
               WITH(OPT_LANGUAGE) | WITH(OPT_LANG),
    .run = run_trace,
};
