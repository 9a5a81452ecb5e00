/* Runs the ordinary driver once for each copy of a C or C++ solution, in a process of its own. See copies.sh. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_STEPS = 30000, MOST_SECONDS = 1 };

extern const int treeduel_copies;
int treeduel_copy;
static long steps;

void treeduel_begin(long n)
{
    steps = MOST_STEPS + 5 * n * n * n;
}

int treeduel_step(void)
{
    if (steps-- < 0)
        _exit(1);
    return 0;
}

/* Each child goes on to the driver's main, which says R and then its answers. */
__attribute__((constructor)) static void try_copies(void)
{
    const char *expected = getenv("TREEDUEL_COPIES");
    char got = 0;
    if (!expected || write(4, "R", 1) != 1 || read(3, &got, 1) != 1)
        _exit(0);
    for (int ends[2]; treeduel_copy < treeduel_copies && pipe(ends) == 0; treeduel_copy++) {
        pid_t child = fork();
        if (child == 0) {
            dup2(open(TREEDUEL_CASES, O_RDONLY), 3);
            dup2(ends[1], 4);
            alarm(MOST_SECONDS);
            return;
        }
        close(ends[1]);
        const char *next = expected;
        while (*next && read(ends[0], &got, 1) == 1 && (got == 'R' || got == *next))
            next += got != 'R';
        close(ends[0]);
        if (child < 0 || kill(child, SIGKILL) != 0 || waitpid(child, NULL, 0) < 0 ||
            write(4, *next ? "f" : "t", 1) != 1 || !*next)
            break;
    }
    _exit(0);
}
