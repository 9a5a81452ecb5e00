/* All steps of the algorithm, a line each: for people, and as JSON. */
#include "view/step_words.h"
#include "view/writer.h"

#include <stdio.h>

/* Deeper calls are indented no further, which keeps the log linear in n. */
enum { MOST_LEVELS = 16 };

static void say_call(td_prose *prose, const td_tree *tree, const td_step *step)
{
    int32_t label = tree->label[step->node];
    uint32_t left = td_tree_region(tree, step->node, TD_LEFT), right = td_tree_region(tree, step->node, TD_RIGHT);
    if (step->event == TD_STEP_ENTER)
        td_add(prose, TD_WORDS("call count({node})", {"node", label}));
    else
        td_add(prose, TD_WORDS("count({node}) returns {left} + {right} + 1 = {size}", {"node", label}, {"left", left},
                               {"right", right}, {"size", tree->size[step->node]}));
    if (td_step_finds(step)) {
        td_add_raw(prose, "  <- ");
        td_add(prose, TD_WORDS("x: keep left {left}, right {right}", {"left", left}, {"right", right}));
    }
    td_end_paragraph(prose);
}

void td_say_trace(td_writer *writer)
{
    const td_tree *tree = writer->game->tree;
    td_prose *prose = &writer->prose;
    td_step step = td_first_step(writer->game->plies[0].node);
    td_say(prose, TD_WORDS("count(node) returns the size of a subtree: left + right + 1. A missing child counts 0."));
    td_end_paragraph(prose);
    int digits = snprintf(NULL, 0, "%" PRIu32, td_step_count(tree));
    for (; step.event != TD_STEP_VERDICT && !writer->out.failed; td_next_step(tree, &step)) {
        td_add_raw(prose, "%*" PRIu32 "  ", digits, step.number);
        for (uint32_t level = 1; level < step.depth && level < MOST_LEVELS; level++)
            td_add_raw(prose, writer->style.unicode ? "│ " : "| ");
        if (step.depth > MOST_LEVELS)
            td_add(prose, TD_WORDS("[depth {depth}]", {"depth", step.depth}));
        say_call(prose, tree, &step);
    }
    td_end_paragraph(prose);
    td_sentence says[TD_MOST_STEP_SENTENCES];
    for (int i = 0, count = td_step_sentences(tree, &step, says); i < count; i++)
        td_say(prose, says[i]);
}

static void put_number(td_out *out, const char *before, uint32_t number)
{
    td_put(out, before);
    td_put_number(out, number);
}

static void put_event(td_out *out, const td_tree *tree, const td_step *step)
{
    uint32_t node = step->event == TD_STEP_VERDICT ? step->x : step->node;
    put_number(out, "{\"step\":", step->number);
    td_put(out, ",\"event\":\"");
    td_put(out, td_step_name(step));
    if (step->event == TD_STEP_VERDICT) {
        td_put(out, "\",\"regions\":{");
    } else {
        put_number(out, "\",\"node\":", (uint32_t)tree->label[node]);
        put_number(out, ",\"depth\":", step->depth);
    }
    if (step->event != TD_STEP_ENTER) {
        put_number(out,
                   step->event == TD_STEP_RETURN ? ",\"left\":" : "\"left\":", td_tree_region(tree, node, TD_LEFT));
        put_number(out, ",\"right\":", td_tree_region(tree, node, TD_RIGHT));
    }
    if (step->event == TD_STEP_RETURN) {
        put_number(out, ",\"size\":", tree->size[node]);
        td_put(out, td_step_finds(step) ? ",\"found\":true" : ",\"found\":false");
    } else if (step->event == TD_STEP_VERDICT) {
        put_number(out, ",\"parent\":", td_tree_region(tree, node, TD_UP));
        td_put(out, td_verdict_at(tree, node).outcome == TD_WIN ? "},\"win\":true" : "},\"win\":false");
        put_number(out, ",\"max_depth\":", step->deepest);
    }
    td_put(out, "}\n");
}

void td_put_trace_json(td_writer *writer)
{
    td_step step = td_first_step(writer->game->plies[0].node);
    do
        put_event(&writer->out, writer->game->tree, &step);
    while (!writer->out.failed && td_next_step(writer->game->tree, &step));
}
