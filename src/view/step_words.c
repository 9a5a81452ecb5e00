#include "view/step_words.h"

#include "game/verdict.h"

const char *td_step_name(const td_step *step)
{
    return step->event == TD_STEP_ENTER ? "enter" : step->event == TD_STEP_RETURN ? "return" : "verdict";
}

td_sentence td_step_title(const td_tree *tree, const td_step *step, bool no_spoilers)
{
    uint32_t k = step->number, steps = td_step_count(tree);
    if (step->event == TD_STEP_ENTER)
        return TD_WORDS("Step {step} of {steps}: call count({node})", {"step", k}, {"steps", steps},
                        {"node", tree->label[step->node]});
    if (step->event == TD_STEP_RETURN)
        return TD_WORDS("Step {step} of {steps}: count({node}) returns {size}", {"step", k}, {"steps", steps},
                        {"node", tree->label[step->node]}, {"size", tree->size[step->node]});
    if (no_spoilers)
        return TD_WORDS("Step {step} of {steps}: the search is over", {"step", k}, {"steps", steps});
    td_verdict verdict = td_verdict_at(tree, step->x);
    return verdict.outcome == TD_WIN
               ? TD_WORDS("Step {step} of {steps}: {largest} > {n} / 2, so blue wins", {"step", k}, {"steps", steps},
                          {"largest", verdict.blue}, {"n", tree->n})
               : TD_WORDS("Step {step} of {steps}: {largest} <= {n} / 2, so blue cannot win", {"step", k},
                          {"steps", steps}, {"largest", verdict.blue}, {"n", tree->n});
}

static td_sentence entering(const td_tree *tree, uint32_t node)
{
    uint32_t parent = tree->next[TD_UP][node];
    int32_t label = tree->label[node];
    if (parent == TD_NO_NODE)
        return TD_WORDS("The search starts at the root: count({node}) goes on the stack.", {"node", label});
    int32_t caller = tree->label[parent];
    if (node == tree->next[TD_LEFT][parent])
        return TD_WORDS("Node {parent} needs the size of its left subtree, so it calls count({node}) and waits.",
                        {"parent", caller}, {"node", label});
    if (tree->next[TD_LEFT][parent] == TD_NO_NODE)
        return TD_WORDS("Node {parent} has no left child, which counts 0, so it calls count({node}) on its right.",
                        {"parent", caller}, {"node", label});
    return TD_WORDS("Node {parent} now knows that left is {left}, so it calls count({node}) on its right.",
                    {"parent", caller}, {"left", td_tree_region(tree, parent, TD_LEFT)}, {"node", label});
}

static td_sentence returning(const td_tree *tree, const td_step *step)
{
    int32_t label = tree->label[step->node];
    uint32_t left = td_tree_region(tree, step->node, TD_LEFT), right = td_tree_region(tree, step->node, TD_RIGHT);
    uint32_t size = tree->size[step->node];
    if (td_step_finds(step))
        return TD_WORDS("Node {node} is x, so it keeps left = {left} and right = {right}, and then returns {size}.",
                        {"node", label}, {"left", left}, {"right", right}, {"size", size});
    if (size == 1)
        return TD_WORDS("Node {node} is a leaf: each missing child counts 0, so it returns 0 + 0 + 1 = 1.",
                        {"node", label});
    return TD_WORDS("Node {node} has counted both sides, adds itself, and returns {left} + {right} + 1 = {size}.",
                    {"node", label}, {"left", left}, {"right", right}, {"size", size});
}

int td_step_sentences(const td_tree *tree, const td_step *step, td_sentence says[TD_MOST_STEP_SENTENCES])
{
    if (step->event != TD_STEP_VERDICT) {
        says[0] = step->event == TD_STEP_ENTER ? entering(tree, step->node) : returning(tree, step);
        return 1;
    }
    td_verdict verdict = td_verdict_at(tree, step->x);
    td_regions regions = verdict.regions;
    says[0] = TD_WORDS("The search is over. At x it kept left = {left} and right = {right}.", {"left", regions.left},
                       {"right", regions.right});
    says[1] =
        TD_WORDS("The rest is the parent side: parent = n - left - right - 1 = {n} - {left} - {right} - 1 = {parent}.",
                 {"n", tree->n}, {"left", regions.left}, {"right", regions.right}, {"parent", regions.parent});
    says[2] = verdict.outcome == TD_WIN
                  ? TD_WORDS("The largest region, {largest}, is more than half of {n}, so blue wins: true.",
                             {"largest", verdict.blue}, {"n", tree->n})
                  : TD_WORDS("The largest region, {largest}, is not more than half of {n}, so blue cannot win: false.",
                             {"largest", verdict.blue}, {"n", tree->n});
    says[3] = TD_WORDS("Nodes visited: {n}, each once, so the time is O(n).", {"n", tree->n});
    says[4] = TD_WORDS("Deepest stack: {depth}, which is the tree's height h, so the space is O(h).",
                       {"depth", step->deepest});
    return TD_MOST_STEP_SENTENCES;
}
