/* What the library's tests share: a naive model of a tree, and text in memory. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <treeduel/treeduel.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define assert_ok(call) assert_int_equal(call, TD_OK)
#define WORKED_EXAMPLE "[1,2,3,4,5,6,7,8,9,10,11]"

struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

enum { MODEL_LIMIT = 128 };

typedef struct model {
    int n;
    struct TreeNode nodes[MODEL_LIMIT]; /* the root first */
} model;

uint32_t random_below(uint64_t *seed, uint32_t bound);

/* How many shapes have n nodes, and the one of that number, labelled 1..n in preorder. */
int shape_count(int n);
void numbered_shape(model *tree, int n, int number);

/* Labels are 1..n shuffled, or if `spread`, of every length up to ten digits. */
void random_model(model *tree, int n, bool spread, uint64_t *seed);

/* Stores the list with every hole written, and returns its length: 0 if it needs more than `room`. */
size_t model_list(const model *tree, td_layout layout, int32_t *items, size_t room);

td_regions model_regions(const model *tree, int node);
td_tree *tree_of(const model *tree);
td_tree *parse(const char *list);

/* A game after "x,y,...". */
td_game *game_after(const td_tree *tree, const char *moves);

typedef struct buffer {
    char *text;
    size_t size, capacity;
} buffer;

void append(buffer *to, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Empties the buffer. */
td_sink sink_into(buffer *to);

void assert_tree_is(const td_tree *tree, const char *list);

#endif
