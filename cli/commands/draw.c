#include "arguments.h"
#include "files.h"
#include "input.h"
#include "output.h"
#include "text.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

static td_view choose_format(const arguments *args, const char *path)
{
    static const struct {
        const char *extension;
        td_view view;
    } known[] = {{"svg", TD_VIEW_SVG},  {"dot", TD_VIEW_DOT},   {"gv", TD_VIEW_DOT},
                 {"txt", TD_VIEW_TEXT}, {"text", TD_VIEW_TEXT}, {"", TD_VIEW_TEXT}};
    if (given(args, OPT_FORMAT) || !path)
        return (td_view)args->option[OPT_FORMAT].number;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (strcasecmp(extension_of(path), known[i].extension) == 0)
            return known[i].view;
    usage_error(args, "cannot draw a .%s file: name it .svg, .dot or .txt, or give --format",
                quote(extension_of(path)).text);
}

static int write_picture(const td_game *game, td_view view, const arguments *args, const char *path)
{
    td_style style = path ? file_style() : output_style();
    style.scores = given(args, OPT_SCORES);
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
    td_case first = {0};
    td_game *game = NULL;
    int result = read_first_case(args, &first);
    if (result == 0)
        result = start_game(&first, args, &game);
    if (result == 0)
        result = write_picture(game, view, args, path);
    td_game_free(game);
    td_tree_free(first.tree);
    return result;
}

const command_spec draw_command = {
    .name = "draw",
    .operands = "[INPUT]",
    .summary = "draw a case as text, SVG or DOT",
    .details = "Draws the first case, of up to 2,000 nodes. x is optional.",
    .example = "treeduel draw '[1,2,3,4,5,6,7]' -x 2 --scores -o tree.svg",
    .options = READING | WITH(OPT_MOVES) | WITH(OPT_FORMAT) | WITH(OPT_SCORES) | WITH(OPT_OUTPUT),
    .run = run_draw,
};
