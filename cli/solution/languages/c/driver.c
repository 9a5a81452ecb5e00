/* Feeds cases to a C solution. The compiler is given prelude.h and the solution ahead of this file.
 * Nodes are never freed, since a solution may free or relink them. */
#undef main
#include "junk.h"

/* Not from <signal.h>, whose names, such as signal and stack_t, a solution may use. */
void (*bsd_signal(int number, void (*handler)(int)))(int);
enum { TREEDUEL_SIGTERM = 15 };

/* The sanitizer answers an abort with the stack. */
static void treeduel_say_where(int number)
{
    (void)number;
    fputs("It was stopped here:\n", stderr); /* NOLINT: the process is ending */
    abort();
}

/* Reads a number or a hole, and the mark after it. Returns that mark. */
static int treeduel_read(FILE *cases, int *value)
{
    int byte = getc(cases);
    for (*value = 0; isalnum(byte); byte = getc(cases))
        *value = isdigit(byte) ? 10 * *value + (byte - '0') : -1;
    return byte;
}

static struct TreeNode *treeduel_read_tree(FILE *cases)
{
    struct TreeNode **queue = NULL;
    size_t count = 0;
    for (size_t slot = 0, more = 1; more; slot++) {
        int label = 0;
        more = treeduel_read(cases, &label) == ',';
        if (label < 0)
            continue;
        if ((count & (count - 1)) == 0)
            queue = realloc(queue, (2 * count + 1) * sizeof(void *));
        struct TreeNode *node = calloc(1, sizeof *node);
        if (!queue || !node)
            abort();
        node->val = label;
        queue[count++] = node;
        if (slot % 2)
            queue[slot / 2]->left = node;
        else if (slot)
            queue[slot / 2 - 1]->right = node;
    }
    getc(cases);
    struct TreeNode *root = count ? queue[0] : NULL;
    free(queue);
    return root;
}

int main(void)
{
    FILE *cases = fdopen(3, "r"), *answers = fdopen(4, "w");
    if (!cases || !answers)
        return 0;
    bsd_signal(TREEDUEL_SIGTERM, treeduel_say_where);
    setvbuf(answers, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool timed = getenv("TREEDUEL_TIMED");
    putc('R', answers);
    while (getc(cases) == '[') {
        struct TreeNode *root = treeduel_read_tree(cases);
        int n = 0, x = 0;
        treeduel_read(cases, &n);
        treeduel_read(cases, &x);
        clock_t began = timed ? clock() : 0;
        treeduel_leave_junk(x);
        int answer = TREEDUEL_ENTRY(root, n, x) ? 't' : 'f';
        if (timed)
            fprintf(answers, "%ld", (long)(clock() - began)); /* POSIX counts microseconds */
        fflush(stdout);
        putc(answer, answers);
    }
    return 0;
}
