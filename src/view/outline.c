#include "view/outline.h"

#include "view/caption.h"

#include <assert.h>

static bool has_later_sibling(const td_tree *tree, uint32_t node)
{
    uint32_t right = tree->next[TD_RIGHT][tree->next[TD_UP][node]];
    return right != TD_NO_NODE && right != node;
}

/* The next node in preorder that is in the subtree of `top`, or TD_NO_NODE. */
static uint32_t next_in_outline(const td_tree *tree, uint32_t top, uint32_t node, bool descend)
{
    for (int side = TD_LEFT; descend && side <= TD_RIGHT; side++)
        if (tree->next[side][node] != TD_NO_NODE)
            return tree->next[side][node];
    while (node != top && !has_later_sibling(tree, node))
        node = tree->next[TD_UP][node];
    return node == top ? TD_NO_NODE : tree->next[TD_RIGHT][tree->next[TD_UP][node]];
}

enum { MOST_LEVELS = 40 };

static void put_indent(td_writer *writer, const td_tree *tree, uint32_t node, int level)
{
    enum { BRANCH, LAST_BRANCH, TRUNK };
    static const char *const ascii[] = {[BRANCH] = "|-", [LAST_BRANCH] = "`-", [TRUNK] = "| "};
    static const char *const unicode[] = {[BRANCH] = "├─", [LAST_BRANCH] = "└─", [TRUNK] = "│ "};
    const char *const *strokes = writer->style.unicode ? unicode : ascii;
    bool continues[MOST_LEVELS];
    uint32_t ancestor = node;
    for (int i = level; i-- > 0; ancestor = tree->next[TD_UP][ancestor])
        continues[i] = has_later_sibling(tree, ancestor);
    for (int i = 0; i + 1 < level; i++)
        td_put(&writer->out, continues[i] ? strokes[TRUNK] : "  ");
    if (level > 0)
        td_print(&writer->out, "%s%s ", strokes[has_later_sibling(tree, node) ? BRANCH : LAST_BRANCH],
                 tree->next[TD_LEFT][tree->next[TD_UP][node]] == node ? "L" : "R");
}

/* A branch too deep for the columns breaks off, and goes on in an outline of its own. */
void td_put_outline(td_writer *writer, const td_scene *scene, uint32_t *tops)
{
    /* "L ", a caption and " ..." */
    uint32_t widest_entry = scene->step.number || writer->game->settings.sizes || scene->calls ? 28 : 24;
    const td_tree *tree = scene->tree;
    uint32_t room = (writer->style.columns - widest_entry) / 2;
    int levels = room < MOST_LEVELS ? (int)room : MOST_LEVELS;
    assert(writer->style.columns > widest_entry && levels > 0); /* so each outline gets further down */
    tops[0] = 0;
    for (uint32_t done = 0, found = 1; done < found; done++) {
        uint32_t top = tops[done];
        td_put(&writer->out, done ? "\n... " : "");
        for (uint32_t node = top; node != TD_NO_NODE;) {
            int level = scene->boxes[node].depth - scene->boxes[top].depth;
            bool breaks_off = level == levels && tree->size[node] > 1;
            put_indent(writer, tree, node, level);
            td_put_caption(writer, scene, node);
            td_put(&writer->out, breaks_off ? " ...\n" : "\n");
            if (breaks_off)
                tops[found++] = node;
            node = next_in_outline(tree, top, node, !breaks_off);
        }
    }
}
