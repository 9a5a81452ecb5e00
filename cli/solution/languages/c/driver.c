/* Feeds cases to a C or C++ solution. The compiler is given a prelude and the solution ahead of this file.
 * Nodes are never freed, since a solution may free or relink them. */
#undef main

#ifndef __cplusplus
#define TREEDUEL_NODE struct TreeNode
#define TREEDUEL_NEW_NODE(label) calloc(1, sizeof(TREEDUEL_NODE))
#define TREEDUEL_RECEIVER
/* Not from <signal.h>, whose names, such as signal and stack_t, a solution may use. */
void (*bsd_signal(int number, void (*handler)(int)))(int);
#endif
enum { TREEDUEL_SIGTERM = 15 };

/* Fills the stack that the next call will use, so that a variable that is never set does not hold a harmless value.
 * By x, the junk is a huge number, a hugely negative one or zero: a case gets the same alone as among others. */
__attribute__((no_sanitize("address", "undefined"))) static void treeduel_leave_junk(int x)
{
    static const unsigned char kinds[] = {0, 0x3F, 0xBE};
    unsigned char junk[32 * 1024];
    __builtin_memset(junk, kinds[x % 3], sizeof junk); /* NOLINT: it is the array's own size */
    __asm__ volatile("" : : "r"(junk) : "memory");
}

/* The sanitizer answers an abort with the stack. */
static void treeduel_say_where(int number)
{
    (void)number;
    fputs("It was stopped here:\n", stderr); /* NOLINT: the process is ending */
    abort();
}

/* Reads a number or a hole, and the mark after it. Returns that mark. */
__attribute__((no_sanitize("address", "undefined"))) static int treeduel_read(FILE *cases, int *value)
{
    int byte = getc_unlocked(cases);
    for (*value = 0; (byte >= '0' && byte <= '9') || byte >= 'a'; byte = getc_unlocked(cases))
        *value = byte <= '9' ? 10 * *value + (byte - '0') : -1;
    return byte;
}

static TREEDUEL_NODE *treeduel_read_tree(FILE *cases)
{
    TREEDUEL_NODE **queue = NULL;
    size_t count = 0;
    for (size_t slot = 0, more = 1; more; slot++) {
        int label = 0;
        more = treeduel_read(cases, &label) == ',';
        if (label < 0)
            continue;
        if ((count & (count - 1)) == 0)
            queue = (TREEDUEL_NODE **)realloc(queue, (2 * count + 1) * sizeof(void *));
        TREEDUEL_NODE *node = TREEDUEL_NEW_NODE(label);
        if (!queue || !node)
            abort();
        node->val = label;
        node->left = node->right = NULL;
        queue[count++] = node;
        size_t parent = (slot - 1) / 2;
        if (parent < count) /* the root has none */
            *(slot % 2 ? &queue[parent]->left : &queue[parent]->right) = node;
    }
    getc(cases);
    TREEDUEL_NODE *root = count ? queue[0] : NULL;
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
#ifdef __cplusplus
    std::cout << std::unitbuf; /* it has a buffer of its own after sync_with_stdio(false) */
#endif
    bool timed = getenv("TREEDUEL_TIMED");
    putc('R', answers);
    while (getc(cases) == '[') {
        TREEDUEL_NODE *root = treeduel_read_tree(cases);
        int n = 0, x = 0;
        treeduel_read(cases, &n);
        treeduel_read(cases, &x);
        clock_t began = timed ? clock() : 0;
        /* The junk comes after C++ has made the solution's object, which uses the stack too. */
        int answer = TREEDUEL_RECEIVER TREEDUEL_ENTRY(root, n, (treeduel_leave_junk(x), x)) ? 't' : 'f';
        if (timed)
            fprintf(answers, "%ld", (long)(clock() - began)); /* POSIX counts microseconds */
        fflush(stdout);
        putc(answer, answers);
    }
    return 0;
}
