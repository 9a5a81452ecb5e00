/* Reads a list, and copies its tree into the pointers that a LeetCode solution takes.
 *
 *     cc tree_nodes.c $(pkg-config --cflags --libs treeduel) -o tree_nodes
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <treeduel/treeduel.h>

struct TreeNode {
    int val;
    struct TreeNode *left, *right;
};

/* Returns the root, or NULL without memory. The nodes are one block, so free(root) releases them all. */
static struct TreeNode *copy_tree(const td_tree *tree)
{
    uint32_t n = td_tree_size(tree);
    struct TreeNode *nodes = calloc(n, sizeof *nodes);
    for (uint32_t index = 0; nodes && index < n; index++) {
        td_node node = td_tree_node(tree, (int32_t)index);
        nodes[index].val = node.label;
        nodes[index].left = node.left == TD_NONE ? NULL : &nodes[node.left];
        nodes[index].right = node.right == TD_NONE ? NULL : &nodes[node.right];
    }
    return nodes;
}

static void print_in_order(const struct TreeNode *node)
{
    if (!node)
        return;
    print_in_order(node->left);
    printf(" %d", node->val);
    print_in_order(node->right);
}

int main(void)
{
    const char *list = "[1,2,3,4,5,null,6]";
    td_tree *tree = NULL;
    td_error error;
    if (td_tree_from_text(list, strlen(list), TD_LAYOUT_LEVEL, &tree, &error) != TD_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    struct TreeNode *root = copy_tree(tree);
    td_tree_free(tree);
    if (!root) {
        fprintf(stderr, "out of memory\n");
        return 1;
    }
    printf("in order:");
    print_in_order(root);
    printf("\n");
    free(root);
    return 0;
}
