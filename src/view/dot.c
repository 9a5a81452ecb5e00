/* The picture for Graphviz. Its own layouts do not know left from right, so every node is pinned. */
#include "view/scene.h"

static void put_node(td_out *out, const td_scene *scene, uint32_t node)
{
    const td_figure *figure = &scene->figures[node];
    const td_box *box = &scene->boxes[node];
    int32_t label = scene->tree->label[node];
    int hundredths = 200 * td_half_width(figure) / 72; /* of an inch */
    td_print(out, "  %" PRId32 " [pos=\"%d,%d!\", width=%d.%02d, label=", label, box->x,
             (scene->extent.depth - box->depth) * td_level_height(scene), hundredths / 100, hundredths % 100);
    if (figure->score)
        td_print(out, "<%" PRId32 "<br/><font point-size=\"9\">%" PRIu32 "</font>>", label, figure->score);
    else
        td_print(out, "\"%" PRId32 "\"", label);
    if (figure->owner == TD_BLUE || figure->best)
        td_put(out, ", shape=box");
    if (figure->best)
        td_print(out, ", style=\"filled,dashed\", penwidth=2, color=\"%s\"", td_player_ink(TD_BLUE));
    if (figure->owner)
        td_print(out, ", fillcolor=\"%s\", fontcolor=white", td_player_ink(figure->owner));
    else if (figure->region != TD_NO_REGION)
        td_print(out, ", fillcolor=\"%s\"", td_region_tint(figure->region));
    if (figure->number)
        td_print(out, ", xlabel=<<font point-size=\"9\" color=\"%s\">%" PRIu32 "</font>>", TD_INK, figure->number);
    td_put(out, "];\n");
}

bool td_draw_dot(td_page *page, td_scene *scene)
{
    if (!td_scene_place_shapes(scene))
        return false;
    td_out *out = &page->out;
    const td_tree *tree = scene->tree;
    td_regions regions = scene->verdict.regions;
    td_print(out,
             "digraph treeduel {\n  layout=neato; inputscale=72; ordering=out; pad=0.2;\n"
             "  fontname=Helvetica; labelloc=t; label=\"%s",
             scene->title);
    if (scene->opening)
        td_print(out, "\\nleft %" PRIu32 ", right %" PRIu32 ", parent side %" PRIu32 "; best reply %" PRId32,
                 regions.left, regions.right, regions.parent, scene->verdict.best);
    td_print(out,
             "\\n \";\n  node [shape=ellipse, fixedsize=shape, height=0.47, style=filled, fillcolor=white, "
             "color=\"%s\", fontname=Helvetica, fontsize=13];\n  edge [arrowhead=none, color=\"%s\"];\n",
             TD_EDGE_INK, TD_EDGE_INK);
    for (uint32_t node = 0; node < tree->n; node++)
        put_node(out, scene, node);
    for (uint32_t node = 1; node < tree->n; node++)
        td_print(out, "  %" PRId32 " -> %" PRId32 ";\n", tree->label[tree->next[TD_UP][node]], tree->label[node]);
    td_put(out, "}\n");
    return true;
}
