/* In a tidy tree, subtrees are laid out bottom up, and two siblings are pushed apart until their facing contours clear
 * each other. A contour is followed through `down` links. Where a subtree ends above its sibling, its
 * last node is linked on to the sibling's contour, so no node is walked twice. */
#include "view/placement.h"

_Static_assert(TD_LEFT == 0 && TD_RIGHT == 1, "a side is an index into a pair, and !side is the other");

static td_link shifted(td_link from, int32_t dx)
{
    return (td_link){from.node, from.dx + dx};
}

static void hang(td_box *boxes, uint32_t parent, uint32_t child, int side, int32_t distance)
{
    boxes[child].offset = side == TD_LEFT ? -distance : distance;
    boxes[parent].fan[side] = distance;
}

static void join_one(td_box *boxes, uint32_t parent, uint32_t child)
{
    for (int side = TD_LEFT; side <= TD_RIGHT; side++) {
        boxes[parent].down[side] = (td_link){child, boxes[child].offset};
        boxes[parent].bottom[side] = shifted(boxes[child].bottom[side], boxes[child].offset);
    }
}

static void join_two(td_box *boxes, int32_t gap, int32_t lean, uint32_t parent, const uint32_t child[2])
{
    td_link inner[2] = {{child[TD_LEFT], 0}, {child[TD_RIGHT], 0}}, next[2];
    int32_t apart = 0;
    for (;;) {
        uint32_t a = inner[TD_LEFT].node, b = inner[TD_RIGHT].node;
        int32_t needed =
            TD_MAX(boxes[a].reach[TD_RIGHT] + boxes[b].reach[TD_LEFT], boxes[a].fan[TD_RIGHT] + boxes[b].fan[TD_LEFT]);
        apart = TD_MAX(apart, inner[TD_LEFT].dx - inner[TD_RIGHT].dx + needed + gap);
        next[TD_LEFT] = shifted(boxes[a].down[TD_RIGHT], inner[TD_LEFT].dx);
        next[TD_RIGHT] = shifted(boxes[b].down[TD_LEFT], inner[TD_RIGHT].dx);
        if (next[TD_LEFT].node == TD_NO_NODE || next[TD_RIGHT].node == TD_NO_NODE)
            break;
        inner[TD_LEFT] = next[TD_LEFT];
        inner[TD_RIGHT] = next[TD_RIGHT];
    }
    for (int side = TD_LEFT; side <= TD_RIGHT; side++)
        hang(boxes, parent, child[side], side, TD_MAX((apart + 1) / 2, lean));
    for (int side = TD_LEFT; side <= TD_RIGHT; side++) {
        const td_box *own = &boxes[child[side]], *other = &boxes[child[!side]];
        td_link bottom = shifted(own->bottom[side], own->offset);
        if (next[!side].node != TD_NO_NODE) {
            boxes[bottom.node].down[side] = shifted(next[!side], other->offset - bottom.dx);
            bottom = shifted(other->bottom[side], other->offset);
        }
        boxes[parent].down[side] = (td_link){child[side], own->offset};
        boxes[parent].bottom[side] = bottom;
    }
}

/* Finds the depths, and moves the leftmost edge to 0. */
static td_extent settle(const td_tree *tree, td_box *boxes)
{
    int32_t margin = 0;
    for (uint32_t node = 0; node < tree->n; node++) {
        boxes[node].depth = node ? boxes[tree->next[TD_UP][node]].depth + 1 : 0;
        margin = TD_MAX(margin, boxes[node].reach[TD_LEFT] - boxes[node].x);
    }
    td_extent extent = {0, 0};
    for (td_box *box = boxes; box < boxes + tree->n; box++) {
        box->x += margin;
        extent = (td_extent){TD_MAX(extent.right, box->x + box->reach[TD_RIGHT]), TD_MAX(extent.depth, box->depth)};
    }
    return extent;
}

td_extent td_lay_out(const td_tree *tree, int32_t gap, int32_t lean, td_box *boxes)
{
    for (uint32_t node = tree->n; node-- > 0;) {
        boxes[node].down[TD_LEFT] = boxes[node].down[TD_RIGHT] = (td_link){TD_NO_NODE, 0};
        boxes[node].bottom[TD_LEFT] = boxes[node].bottom[TD_RIGHT] = (td_link){node, 0};
        uint32_t child[2] = {tree->next[TD_LEFT][node], tree->next[TD_RIGHT][node]};
        int side = child[TD_LEFT] != TD_NO_NODE ? TD_LEFT : TD_RIGHT;
        if (side == TD_LEFT && child[TD_RIGHT] != TD_NO_NODE) {
            join_two(boxes, gap, lean, node, child);
        } else if (child[side] != TD_NO_NODE) {
            hang(boxes, node, child[side], side, lean);
            join_one(boxes, node, child[side]);
        }
    }

    for (uint32_t node = 0; node < tree->n; node++)
        boxes[node].x = node ? boxes[tree->next[TD_UP][node]].x + boxes[node].offset : 0;
    return settle(tree, boxes);
}

/* Until a node is placed, its x holds the width of its subtree. */
static int32_t width_of(const td_box *boxes, uint32_t node)
{
    return node == TD_NO_NODE ? 0 : boxes[node].x;
}

td_extent td_lay_out_in_columns(const td_tree *tree, int32_t gap, td_box *boxes)
{
    for (uint32_t node = tree->n; node-- > 0;) {
        boxes[node].x = gap;
        for (int side = TD_LEFT; side <= TD_RIGHT; side++)
            boxes[node].x += boxes[node].reach[side] + width_of(boxes, tree->next[side][node]);
    }
    boxes[0].x = 0;
    for (uint32_t node = 1; node < tree->n; node++) {
        uint32_t parent = tree->next[TD_UP][node];
        int side = tree->next[TD_LEFT][parent] == node ? TD_LEFT : TD_RIGHT;
        int32_t apart =
            boxes[parent].reach[side] + gap + width_of(boxes, tree->next[!side][node]) + boxes[node].reach[!side];
        boxes[node].x = boxes[parent].x + (side == TD_LEFT ? -apart : apart);
    }
    return settle(tree, boxes);
}
