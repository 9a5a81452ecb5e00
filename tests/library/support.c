#include "support.h"

uint32_t random_below(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * bound >> 32);
}

int shape_count(int n)
{
    static const int catalan[] = {1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862};
    return catalan[n];
}

static struct TreeNode *grow_numbered(model *tree, int n, int number)
{
    if (n == 0)
        return NULL;
    struct TreeNode *node = &tree->nodes[tree->n++];
    node->val = tree->n;
    int left = 0;
    for (; number >= shape_count(left) * shape_count(n - 1 - left); left++)
        number -= shape_count(left) * shape_count(n - 1 - left);
    node->left = grow_numbered(tree, left, number % shape_count(left));
    node->right = grow_numbered(tree, n - 1 - left, number / shape_count(left));
    return node;
}

void numbered_shape(model *tree, int n, int number)
{
    tree->n = 0;
    grow_numbered(tree, n, number);
}

static struct TreeNode *grow_random(model *tree, int n, uint32_t thinness, uint64_t *seed)
{
    if (n == 0)
        return NULL;
    struct TreeNode *node = &tree->nodes[tree->n++];
    bool one_child = random_below(seed, 4) < thinness;
    int left = one_child ? (int)random_below(seed, 2) * (n - 1) : (int)random_below(seed, (uint32_t)n);
    node->left = grow_random(tree, left, thinness, seed);
    node->right = grow_random(tree, n - 1 - left, thinness, seed);
    return node;
}

void random_model(model *tree, int n, bool spread, uint64_t *seed)
{
    tree->n = 0;
    grow_random(tree, n, random_below(seed, 5), seed);
    for (int i = 0; i < n; i++) {
        int other = (int)random_below(seed, (uint32_t)i + 1), label = i + 1;
        if (spread)
            label = (int)(random_below(seed, 1U << random_below(seed, 25)) * MODEL_LIMIT) + i;
        tree->nodes[i].val = label;
        tree->nodes[i].val = tree->nodes[other].val;
        tree->nodes[other].val = label;
    }
}

static size_t list_preorder(const struct TreeNode *node, int32_t *items, size_t count)
{
    items[count++] = node ? node->val : TD_NONE;
    return node ? list_preorder(node->right, items, list_preorder(node->left, items, count)) : count;
}

static bool list_heap(const struct TreeNode *node, size_t slot, int32_t *items, size_t room, size_t *count)
{
    if (!node || slot >= room)
        return !node;
    for (; *count <= slot; ++*count)
        items[*count] = TD_NONE;
    items[slot] = node->val;
    return list_heap(node->left, 2 * slot + 1, items, room, count) &&
           list_heap(node->right, 2 * slot + 2, items, room, count);
}

size_t model_list(const model *tree, td_layout layout, int32_t *items, size_t room)
{
    size_t count = 0;
    if (layout == TD_LAYOUT_PREORDER)
        return list_preorder(tree->nodes, items, 0);
    if (layout == TD_LAYOUT_HEAP)
        return list_heap(tree->nodes, 0, items, room, &count) ? count : 0;
    const struct TreeNode *queue[2 * MODEL_LIMIT + 1] = {tree->nodes};
    for (size_t end = 1; count < end; count++) {
        items[count] = queue[count] ? queue[count]->val : TD_NONE;
        if (queue[count]) {
            queue[end++] = queue[count]->left;
            queue[end++] = queue[count]->right;
        }
    }
    return count;
}

static uint32_t size_of(const struct TreeNode *node)
{
    return node ? size_of(node->left) + size_of(node->right) + 1 : 0;
}

td_regions model_regions(const model *tree, int node)
{
    const struct TreeNode *x = &tree->nodes[node];
    return (td_regions){size_of(x->left), size_of(x->right), (uint32_t)tree->n - size_of(x)};
}

td_tree *tree_of(const model *tree)
{
    td_tree *result = NULL;
    assert_ok(td_tree_from_nodes(tree->nodes, &result, NULL));
    return result;
}

td_tree *parse(const char *list)
{
    td_tree *tree = NULL;
    assert_ok(td_tree_from_text(list, strlen(list), TD_LAYOUT_LEVEL, &tree, NULL));
    return tree;
}

td_game *game_after(const td_tree *tree, const char *moves)
{
    td_game *game = NULL;
    assert_ok(td_game_new(tree, &game, NULL));
    assert_ok(td_game_play_text(game, moves, strlen(moves), NULL));
    return game;
}

static bool write_buffer(void *context, const char *bytes, size_t size)
{
    buffer *to = context;
    if (to->size + size >= to->capacity) {
        to->capacity = 2 * (to->size + size) + 1;
        char *grown = realloc(to->text, to->capacity);
        if (!grown)
            abort();
        to->text = grown;
    }
    memcpy(to->text + to->size, bytes, size);
    to->size += size;
    to->text[to->size] = '\0';
    return true;
}

void append(buffer *to, const char *format, ...)
{
    char text[1024];
    va_list values;
    va_start(values, format);
    int size = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    assert_in_range(size, 0, sizeof text - 1);
    write_buffer(to, text, (size_t)size);
}

td_sink sink_into(buffer *to)
{
    to->size = 0;
    write_buffer(to, "", 0);
    return (td_sink){write_buffer, to};
}

void assert_tree_is(const td_tree *tree, const char *list)
{
    buffer written = {0};
    assert_ok(td_tree_write(tree, sink_into(&written), NULL));
    assert_string_equal(written.text, list);
    free(written.text);
}
