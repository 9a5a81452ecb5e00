/* The picture for Graphviz. Its own layouts do not know left from right, so every node is pinned. */
#include "view/diagram.h"

static const char *const number_ink[] = {
    [TD_KEY_ORDER] = TD_INK, [TD_KEY_SCORE] = TD_SCORE_INK, [TD_KEY_SIZE] = TD_SIZE_INK, [TD_KEY_RETURNED] = TD_INK};

/* What stands before a number at a node, and as its sample in the key. */
static const char *const number_sign[] = {
    [TD_KEY_ORDER] = "@", [TD_KEY_SCORE] = ":", [TD_KEY_SIZE] = "#", [TD_KEY_RETURNED] = "="};

static void put_number(td_out *out, const td_figure *figure, int kind, uint32_t number)
{
    if (number)
        td_print(out, "<font point-size=\"10\" color=\"%s\">%s%" PRIu32 "</font>",
                 figure->owner ? "white" : number_ink[kind], number_sign[kind], number);
}

static void put_node(td_out *out, const td_scene *scene, uint32_t node)
{
    const td_figure *figure = &scene->figures[node];
    int hundredths = 200 * (figure->half_width + 5) / 72; /* of an inch */
    td_print(out, "  %s [pos=\"%d,%d!\", width=%d.%02d, color=\"%s\", fillcolor=\"%s\"", figure->label,
             scene->boxes[node].x, scene->height - td_y_of(scene, node), hundredths / 100, hundredths % 100,
             td_stroke_of(figure),
             figure->region == TD_NO_REGION ? td_fill_of(figure) : td_region_tint[figure->region]);
    if (figure->owner == TD_BLUE || figure->best)
        td_put(out, ", shape=box");
    if (figure->best)
        td_put(out, ", style=\"filled,dashed\"");
    if (figure->best || td_is_stacked(figure))
        td_put(out, figure->call == TD_CALL_CURRENT ? ", penwidth=5" : ", penwidth=2");
    if (figure->owner)
        td_put(out, ", fontcolor=white");
    if (figure->number)
        td_print(out, ", xlabel=<<font point-size=\"10\" color=\"%s\">%s%" PRIu32 "</font>>", number_ink[TD_KEY_ORDER],
                 number_sign[TD_KEY_ORDER], figure->number);
    if (figure->score || figure->size) {
        td_print(out, ", label=<%s<br/>", figure->label);
        put_number(out, figure, TD_KEY_SCORE, figure->score);
        if (figure->returned)
            td_print(out, "<font point-size=\"10\">=%s</font>", figure->returned);
        put_number(out, figure, TD_KEY_SIZE, figure->size);
        td_put(out, ">");
    }
    td_put(out, "];\n");
}

static void put_sample(td_out *out, const td_key *key)
{
    const td_figure *figure = &key->figure;
    if (key->kind == TD_KEY_NODE)
        td_print(out, "<td width=\"18\" border=\"%d\" color=\"%s\" bgcolor=\"%s\"%s></td>",
                 figure->call == TD_CALL_CURRENT ? 4 : 1, td_stroke_of(figure), td_fill_of(figure),
                 figure->best ? " style=\"dashed\"" : "");
    else if (key->kind == TD_KEY_TINT)
        td_print(out, "<td width=\"18\" bgcolor=\"%s\"></td>", td_region_tint[figure->region]);
    else
        td_print(out, "<td><font color=\"%s\">%s</font></td>", number_ink[key->kind], number_sign[key->kind]);
}

/* The title and the key are the graph's label, so that the graph's nodes are the tree's alone. */
static void put_label(td_writer *writer, const td_scene *scene)
{
    td_out *out = &writer->out;
    td_key keys[TD_MOST_KEYS];
    int count = td_list_keys(writer, scene, keys);
    /* A title wider than the key would stretch its samples, and give frames different sizes. */
    int width = scene->step.number || count == 1 ? 260 : 110;
    td_put(out, "  label=<<table border=\"0\" cellspacing=\"4\">\n    <tr><td height=\"36\"><b>");
    td_say_in_xml(&writer->prose, scene->title, "</b></td></tr>\n    <tr><td><table border=\"0\" cellspacing=\"3\">\n");
    for (int i = 0; i < count; i++) {
        td_put(out, i % 2 ? "" : "    <tr>");
        if (keys[i].to_come) {
            td_put(out, "<td> </td><td> ");
        } else {
            put_sample(out, &keys[i]);
            td_print(out, "<td align=\"left\" width=\"%d\">", width);
            td_say_in_xml(&writer->prose, keys[i].meaning, "");
        }
        td_put(out, i % 2 || i + 1 == count ? "</td></tr>\n" : "</td>");
    }
    td_put(out, "    </table></td></tr></table>>;\n");
}

void td_draw_dot(td_writer *writer, td_scene *scene)
{
    td_place_shapes(scene, true);
    td_out *out = &writer->out;
    const td_tree *tree = scene->tree;
    td_put(out, "digraph treeduel {\n"
                "  layout=neato; inputscale=72; ordering=out; pad=0.2; fontname=Helvetica; labelloc=b;\n");
    put_label(writer, scene);
    td_put(out, "  node [shape=ellipse, fixedsize=shape, height=0.61, style=filled, fontname=Helvetica, fontsize=15];\n"
                "  edge [arrowhead=none, color=\"" TD_EDGE_INK "\"];\n");
    for (uint32_t node = 0; node < tree->n; node++)
        put_node(out, scene, node);
    for (uint32_t node = 1; node < tree->n; node++)
        td_print(out, "  %" PRId32 " -> %" PRId32 "%s;\n", tree->label[tree->next[TD_UP][node]], tree->label[node],
                 td_is_stacked(&scene->figures[node]) ? " [color=\"" TD_STACK_INK "\", penwidth=3]" : "");
    td_put(out, "}\n");
}
