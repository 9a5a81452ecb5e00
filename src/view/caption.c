#include "view/caption.h"

#include <stdio.h>
#include <string.h>

static void add_number(td_caption *caption, char sign, uint32_t number)
{
    if (number)
        caption->length += snprintf(caption->text + caption->length, sizeof caption->text - (size_t)caption->length,
                                    "%c%" PRIu32, sign, number);
}

static td_caption caption_of(const td_figure *figure, int32_t label)
{
    const char *open = figure->owner == TD_RED ? "(" : figure->owner == TD_BLUE ? "[" : figure->best ? "<" : "";
    const char *close = figure->owner == TD_RED ? ")" : figure->owner == TD_BLUE ? "]" : figure->best ? ">" : "";
    const char *call = figure->call == TD_CALL_CURRENT ? "{" : figure->call == TD_CALL_WAITING ? "*" : "";
    td_caption caption = {.centre = figure->digits / 2 + (int)(strlen(call) + strlen(open))};
    caption.length = snprintf(caption.text, sizeof caption.text, "%s%s%" PRId32 "%s%s", call, open, label, close,
                              figure->call == TD_CALL_CURRENT ? "}" : "");
    add_number(&caption, ':', figure->score);
    if (figure->returned)
        caption.length += snprintf(caption.text + caption.length, sizeof caption.text - (size_t)caption.length, "=%s",
                                   figure->returned);
    add_number(&caption, '#', figure->size);
    return caption;
}

td_caption td_caption_of(const td_scene *scene, uint32_t node)
{
    return caption_of(&scene->figures[node], scene->tree->label[node]);
}

td_box td_caption_box(const td_scene *scene, uint32_t node, bool roomy)
{
    td_figure widest = scene->figures[node];
    if (scene->step.number || scene->calls) {
        widest.call = roomy ? TD_CALL_CURRENT : TD_CALL_NONE;
        widest.size = scene->tree->size[node];
        widest.returned = scene->calls && roomy ? "False" : widest.returned; /* as long as any */
    } else if (roomy) {
        widest.owner = TD_RED;
    }
    td_caption caption = caption_of(&widest, scene->tree->label[node]);
    return (td_box){.reach = {caption.centre, caption.length - caption.centre - 1}};
}

void td_put_caption(td_writer *writer, const td_scene *scene, uint32_t node)
{
    static const char *const by_owner[] = {[TD_RED] = "1;31", [TD_BLUE] = "1;34"};
    static const char *const by_region[] = {[TD_LEFT] = "33", [TD_RIGHT] = "32", [TD_UP] = "35", [TD_NO_REGION] = NULL};
    const td_figure *figure = &scene->figures[node];
    const char *colour = figure->owner           ? by_owner[figure->owner]
                         : td_is_stacked(figure) ? "1;33"
                                                 : by_region[figure->region];
    if (colour && writer->style.color)
        td_print(&writer->out, "\033[%s%sm%s\033[0m", colour, figure->call == TD_CALL_CURRENT ? ";7" : "",
                 td_caption_of(scene, node).text);
    else
        td_put(&writer->out, td_caption_of(scene, node).text);
}
