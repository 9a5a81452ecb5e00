/* What the judge gives a C solution unasked. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef TREEDUEL_OWN_NODE
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};
#endif
#ifdef TREEDUEL_TYPEDEF
typedef struct TreeNode TreeNode;
#endif

#define TREEDUEL_NO_RETURN                                                                                             \
    (fprintf(stderr, "%s:%d: runtime error: %s ended without returning a value\n", __FILE__, __LINE__, __func__),      \
     exit(1))

/* A main that a header brings is example code. */
#define main treeduel_example_main
