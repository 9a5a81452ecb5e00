/* A step of the algorithm, in words. */
#include "view/writer.h"

td_sentence td_about_step(const td_tree *tree, const td_step *step, const char *english)
{
    uint32_t node = step->event == TD_STEP_VERDICT ? step->x : step->node;
    td_verdict around = td_verdict_at(tree, node);
    return TD_WORDS(english, {"node", around.x}, {"left", around.regions.left}, {"right", around.regions.right},
                    {"size", tree->size[node]}, {"parent", around.regions.parent}, {"largest", around.blue},
                    {"n", tree->n}, {"step", step->number}, {"steps", td_step_count(tree)}, {"depth", step->deepest});
}

td_sentence td_step_title(const td_writer *writer, const td_step *step)
{
    const td_tree *tree = writer->game->tree;
    bool wins = td_verdict_at(tree, step->x).outcome == TD_WIN;
    const char *english = step->event == TD_STEP_ENTER ? TD_MARK("Step {step} of {steps}: call count({node})")
                          : step->event == TD_STEP_RETURN
                              ? TD_MARK("Step {step} of {steps}: count({node}) returns {size}")
                          : writer->style.no_spoilers ? TD_MARK("Step {step} of {steps}: the search is over")
                          : wins ? TD_MARK("Step {step} of {steps}: {largest} > {n} / 2, so blue wins")
                                 : TD_MARK("Step {step} of {steps}: {largest} <= {n} / 2, so blue cannot win");
    return td_about_step(tree, step, english);
}

static td_sentence entering(const td_tree *tree, uint32_t node)
{
    uint32_t parent = tree->next[TD_UP][node];
    if (parent == TD_NO_NODE)
        return TD_WORDS("The search starts at the root: count({node}) goes on the stack.", {"node", tree->label[node]});
    uint32_t left = td_tree_region(tree, parent, TD_LEFT);
    const char *english =
        node == tree->next[TD_LEFT][parent]
            ? TD_MARK("Node {parent} needs the size of its left subtree, so it calls count({node}) and waits.")
        : left ? TD_MARK("Node {parent} now knows that left is {left}, so it calls count({node}) on its right.")
               : TD_MARK("Node {parent} has no left child, which counts 0, so it calls count({node}) on its right.");
    return TD_WORDS(english, {"parent", tree->label[parent]}, {"left", left}, {"node", tree->label[node]});
}

static const char *returning(const td_tree *tree, const td_step *step)
{
    if (td_step_finds(step))
        return TD_MARK("Node {node} is x, so it keeps left = {left} and right = {right}, and then returns {size}.");
    if (tree->size[step->node] == 1)
        return TD_MARK("Node {node} is a leaf: each missing child counts 0, so it returns 0 + 0 + 1 = 1.");
    return TD_MARK("Node {node} has counted both sides, adds itself, and returns {left} + {right} + 1 = {size}.");
}

void td_tell_step(td_writer *writer, const td_step *step, bool json)
{
    const td_tree *tree = writer->game->tree;
    const char *const verdict[] = {
        TD_MARK("The search is over. At x it kept left = {left} and right = {right}."),
        TD_MARK("The rest is the parent side: parent = n - left - right - 1 = {n} - {left} - {right} - 1 = {parent}."),
        td_verdict_at(tree, step->x).outcome == TD_WIN
            ? TD_MARK("The largest region, {largest}, is more than half of {n}, so blue wins: true.")
            : TD_MARK("The largest region, {largest}, is not more than half of {n}, so blue cannot win: false."),
        TD_MARK("Nodes visited: {n}, each once, so the time is O(n)."),
        TD_MARK("Deepest stack: {depth}, which is the tree's height h, so the space is O(h).")};
    size_t count = step->event == TD_STEP_VERDICT ? sizeof verdict / sizeof *verdict : 1;
    for (size_t i = 0; i < count; i++) {
        td_sentence says = step->event == TD_STEP_ENTER    ? entering(tree, step->node)
                           : step->event == TD_STEP_RETURN ? td_about_step(tree, step, returning(tree, step))
                                                           : td_about_step(tree, step, verdict[i]);
        if (json)
            td_say_in_json(&writer->prose, i ? "," : "", says);
        else
            td_say(&writer->prose, says);
    }
}
