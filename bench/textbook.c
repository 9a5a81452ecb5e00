/* The solution as a textbook would have it: getline, strtol, a malloc a node, and recursion. It checks
 * nothing, and needs a large stack for deep trees. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

#include "../examples/leetcode.c" /* NOLINT(bugprone-suspicious-include): it is made to be pasted */

static void *allocate(size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        abort();
    return memory;
}

static bool solve(char *list, int n, int x)
{
    struct TreeNode **queue = allocate((size_t)n * sizeof(void *));
    size_t count = 0;
    for (size_t slot = 0; *list != ']'; slot++) {
        if (*++list == 'n') {
            list += 4;
            continue;
        }
        struct TreeNode *node = queue[count++] = allocate(sizeof *node);
        *node = (struct TreeNode){(int)strtol(list, &list, 10), NULL, NULL};
        if (slot > 0 && (slot - 1) / 2 < count)
            *(slot % 2 ? &queue[slot / 2]->left : &queue[slot / 2 - 1]->right) = node;
    }
    bool answer = count > 0 && btreeGameWinningMove(queue[0], n, x);
    while (count > 0)
        free(queue[--count]);
    free(queue);
    return answer;
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file)
        return 2;
    char *list = NULL;
    size_t capacity = 0;
    for (int n, x; getline(&list, &capacity, file) > 0 && fscanf(file, "%d %d ", &n, &x) == 2;)
        puts(solve(list, n, x) ? "true" : "false");
    free(list);
    return fclose(file) != 0;
}
