/* Writing a tree in level order. */
#include "base/memory.h"
#include "tree/tree.h"

#include <string.h>

void td_put_list(td_out *out, const td_shape *shape, const int32_t *labels)
{
    uint64_t slot = 0;
    for (uint32_t rank = 0; rank < shape->nodes && !out->failed;) {
        /* No branch could foresee the holes, so a run of them is written, and then cut to fit. */
        unsigned holes = td_lowest_bit(td_shape_window(shape, slot) | 1 << 6), has_node = holes < 6;
        char *at = memcpy(td_out_room(out, 32), ",null,null,null,null,null,null,", 32);
        *at = slot ? ',' : '[';
        out->used += 5 * holes + has_node;
        slot += holes + has_node;
        if (has_node)
            td_put_number(out, (uint32_t)labels[rank++]);
    }
    td_put(out, "]");
}

td_status td_tree_write(const td_tree *tree, td_sink sink, td_error *error)
{
    uint32_t *nodes = td_array(tree->n, sizeof *nodes);
    td_shape shape = {0};
    if (!nodes || !td_shape_reserve(&shape, 2 * (uint64_t)tree->n + 1)) {
        free(nodes);
        return td_fail_memory(error);
    }
    td_tree_sort_by_level(tree, nodes);
    int32_t *labels = (int32_t *)nodes; /* each label replaces its node */
    td_shape_push(&shape, true);
    for (uint32_t rank = 0; rank < tree->n; rank++) {
        td_shape_push(&shape, tree->next[TD_LEFT][nodes[rank]] != TD_NO_NODE);
        td_shape_push(&shape, tree->next[TD_RIGHT][nodes[rank]] != TD_NO_NODE);
        labels[rank] = tree->label[nodes[rank]];
    }
    td_out out; /* zeroing its buffer would add a tenth to the time of a small tree */
    out.sink = sink;
    out.failed = false;
    out.used = 0;
    td_put_list(&out, &shape, labels);
    free(nodes);
    free(shape.words);
    return td_out_close(&out, error);
}
