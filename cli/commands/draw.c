#include "args/arguments.h"
#include "commands/lesson.h"
#include "io/files.h"
#include "io/input.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

static td_view choose_format(const arguments *args, const char *path)
{
    static const struct {
        const char *extension;
        td_view view;
    } known[] = {{"svg", TD_VIEW_SVG},  {"dot", TD_VIEW_DOT},   {"gv", TD_VIEW_DOT},
                 {"txt", TD_VIEW_TEXT}, {"text", TD_VIEW_TEXT}, {"", TD_VIEW_TEXT}};
    const char *name = given(args, OPT_FORMAT) ? args->option[OPT_FORMAT].text : path ? extension_of(path) : "";
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (strcasecmp(name, known[i].extension) == 0)
            return known[i].view;
    usage_error(args, "cannot draw a .%s file: name it .svg, .dot or .txt, or give --format", quote(name).text);
}

typedef struct room {
    uint32_t width, height;
} room;

static room choose_room(const arguments *args, td_view view)
{
    enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 240, MOST = 100000 };
    const char *size = args->option[OPT_FIT].text;
    if (!size)
        return (room){0, 0};
    if (view != TD_VIEW_SVG)
        usage_error(args, "--fit is for SVG: add --format svg, or -o with a .svg file");
    char *end = NULL;
    unsigned long width = strtoul(size, &end, 10), height = *end == 'x' || *end == 'X' ? strtoul(end + 1, &end, 10) : 0;
    if (*end || width < LEAST_WIDTH || height < LEAST_HEIGHT || width > MOST || height > MOST)
        usage_error(args, "--fit takes a size in pixels such as 1280x720, from %dx%d to %dx%d, not '%s'", LEAST_WIDTH,
                    LEAST_HEIGHT, MOST, MOST, quote(size).text);
    return (room){(uint32_t)width, (uint32_t)height};
}

static int set_picture(td_game *game, const td_case *what, const arguments *args, room fit)
{
    uint32_t step = (uint32_t)args->option[OPT_STEP].number, steps = 2 * td_tree_size(what->tree) + 1;
    if (what->x == TD_NONE && (given(args, OPT_STEP) || given(args, OPT_SCORES)))
        return refuse_without_x(given(args, OPT_STEP) ? "--step" : "--scores");
    if (given(args, OPT_STEP) && (step == 0 || td_game_set(game, TD_SET_STEP, step, NULL) != TD_OK))
        return complain("there is no step %" PRIu32 ": this case has steps 1 to %" PRIu32, step, steps);
    must(td_game_set(game, TD_SET_SIZES, given(args, OPT_SIZES), NULL));
    must(td_game_set(game, TD_SET_WIDTH, fit.width, NULL));
    must(td_game_set(game, TD_SET_HEIGHT, fit.height, NULL));
    return 0;
}

static int write_picture(const td_game *game, td_view view, const arguments *args, const char *path)
{
    td_style style = path ? file_style() : output_style();
    style.scores = given(args, OPT_SCORES);
    style.no_spoilers = given(args, OPT_NO_SPOILERS);
    text picture = {0};
    td_error error;
    int result = 0;
    if (td_game_write(game, view, &style, path ? text_sink(&picture) : output_sink(), &error) != TD_OK)
        result = complain("%s", error.message);
    else if (path && !replace_file(path, picture.bytes, picture.size))
        result = complain("cannot write %s: %s", path, strerror(errno));
    text_free(&picture);
    return result;
}

static int run_draw(const arguments *args)
{
    const char *path = args->option[OPT_OUTPUT].text;
    if (path && strcmp(path, "-") == 0)
        path = NULL;
    td_view view = choose_format(args, path);
    room fit = choose_room(args, view);
    if (given(args, OPT_STEP))
        forbid_options(args, WITH(OPT_MOVES) | WITH(OPT_SCORES), "--step, which shows the algorithm and not a game");
    td_case first = {0};
    td_game *game = NULL;
    bool failed = read_first_case(args, &first) || start_lesson(&first, args, &game) ||
                  set_picture(game, &first, args, fit) || write_picture(game, view, args, path);
    td_game_free(game);
    td_tree_free(first.tree);
    return failed ? EXIT_TROUBLE : 0;
}

static char *describe_limit(void)
{
    return format_string("A picture holds up to %s nodes.", drawn_limit().text);
}

const command_spec draw_command = {
    .name = "draw",
    .operands = "[INPUT]",
    .summary = "draw a case as text, SVG or DOT",
    .details = "Draws the first case. x is optional. For a lesson, --no-spoilers makes a "
               "question, --step a frame of trace, and --fit a slide.",
    .more_details = describe_limit,
    .example = "treeduel draw '[1,2,3,4,5,6,7]' -x 2 --scores -o tree.svg",
    .options = READING | WITH(OPT_MOVES) | WITH(OPT_FORMAT) | WITH(OPT_SCORES) | WITH(OPT_SIZES) | WITH(OPT_STEP) |
               WITH(OPT_NO_SPOILERS) | WITH(OPT_FIT) | WITH(OPT_OUTPUT) | WITH(OPT_LANG),
    .run = run_draw,
};
