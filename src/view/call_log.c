/* All steps of the algorithm, a line each: for people, and as JSON. */
#include "view/writer.h"

#include <stdio.h>

/* Deeper calls are indented no further, which keeps the log linear in n. */
enum { MOST_LEVELS = 16 };

void td_say_trace(td_writer *writer)
{
    const td_tree *tree = writer->game->tree;
    td_prose *prose = &writer->prose;
    td_step step = td_first_step(td_opening(writer->game));
    td_say(prose, TD_WORDS("count(node) returns the size of a subtree: left + right + 1. A missing child counts 0."));
    td_end_paragraph(prose);
    int digits = snprintf(NULL, 0, "%" PRIu32, td_step_count(tree));
    for (; step.event != TD_STEP_VERDICT && !writer->out.failed; td_next_step(tree, &step)) {
        td_add_raw(prose, "%*" PRIu32 "  ", digits, step.number);
        for (uint32_t level = 1; level < step.depth && level < MOST_LEVELS; level++)
            td_add_raw(prose, writer->style.unicode ? "│ " : "| ");
        if (step.depth > MOST_LEVELS)
            td_add(prose, TD_WORDS("[depth {depth}]", {"depth", step.depth}));
        td_add(prose, td_about_step(tree, &step,
                                    step.event == TD_STEP_ENTER
                                        ? TD_MARK("call count({node})")
                                        : TD_MARK("count({node}) returns {left} + {right} + 1 = {size}")));
        if (td_step_finds(&step)) {
            td_add_raw(prose, "  <- ");
            td_add(prose, td_about_step(tree, &step, TD_MARK("x: keep left {left}, right {right}")));
        }
        td_end_paragraph(prose);
    }
    td_end_paragraph(prose);
    td_tell_step(writer, &step, false);
}

void td_put_trace_json(td_writer *writer)
{
    const td_tree *tree = writer->game->tree;
    td_out *out = &writer->out;
    td_step step = td_first_step(td_opening(writer->game));
    for (; step.event != TD_STEP_VERDICT && !out->failed; td_next_step(tree, &step)) {
        if (step.event == TD_STEP_ENTER)
            TD_PUT_JSON(out, "{'step':#,'event':'enter','node':#,'depth':#}\n", step.number, tree->label[step.node],
                        step.depth);
        else
            TD_PUT_JSON(out, "{'step':#,'event':'return','node':#,'depth':#,'left':#,'right':#,'size':#,'found':?}\n",
                        step.number, tree->label[step.node], step.depth, td_tree_region(tree, step.node, TD_LEFT),
                        td_tree_region(tree, step.node, TD_RIGHT), tree->size[step.node], td_step_finds(&step));
    }
    td_verdict verdict = td_verdict_at(tree, step.x);
    TD_PUT_JSON(out, "{'step':#,'event':'verdict','regions':{'left':#,'right':#,'parent':#},'win':?,'max_depth':#}\n",
                step.number, verdict.regions.left, verdict.regions.right, verdict.regions.parent,
                verdict.outcome == TD_WIN, step.deepest);
}
