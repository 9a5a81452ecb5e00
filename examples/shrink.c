/* Finds a small case on which a solution is wrong: it runs the suite, and shrinks the first failure.
 *
 *     cc shrink.c $(pkg-config --cflags --libs treeduel) -o shrink
 */
#include <stdio.h>
#include <treeduel/treeduel.h>

/* The solution under test, which trusts that label 1 is the root. */
static bool blue_wins(const td_tree *tree, int32_t x)
{
    uint32_t n = td_tree_size(tree);
    td_node red = td_tree_node(tree, 0);
    for (int32_t index = 1; red.label != x; index++)
        red = td_tree_node(tree, index);
    uint32_t above = x == 1 ? 0 : n - red.size;
    return td_tree_node(tree, red.left).size > n / 2 || td_tree_node(tree, red.right).size > n / 2 || above > n / 2;
}

static bool fails(void *context, const td_case *candidate)
{
    (void)context;
    td_verdict verdict;
    return td_solve(candidate->tree, candidate->x, &verdict, NULL) == TD_OK &&
           blue_wins(candidate->tree, candidate->x) != (verdict.outcome == TD_WIN);
}

static bool keep_failure(void *failure, td_case made, const char *name)
{
    if (!fails(NULL, &made)) {
        td_tree_free(made.tree);
        return true;
    }
    printf("wrong on %s\n", name);
    *(td_case *)failure = made;
    return false;
}

static bool print(void *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

int main(void)
{
    td_case failure = {0};
    td_error error;
    td_status status = td_make_suite(0, 100, (td_case_sink){keep_failure, &failure}, &error);
    if (status == TD_OK && failure.tree)
        status = td_shrink(&failure, fails, NULL, &error);
    if (status == TD_OK && failure.tree)
        status = td_tree_write(failure.tree, (td_sink){print, stdout}, &error);
    if (status != TD_OK)
        fprintf(stderr, "%s\n", error.message);
    else if (failure.tree)
        printf(" with x = %d\n", (int)failure.x);
    td_tree_free(failure.tree);
    return status != TD_OK;
}
