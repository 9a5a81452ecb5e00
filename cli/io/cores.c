#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for affinity */
#include "io/cores.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

/* The library does not recurse, so a small stack will do. It is ours to unmap: the C library would keep its own, of
 * 8 MiB each, from a reader that has run short of memory. */
enum { STACK_SIZE = 256 * 1024 };

typedef struct thread {
    char stack[STACK_SIZE];
    pthread_t id;
    void (*work)(void *argument);
    void *argument;
} thread;

#ifdef __GLIBC__
#include <malloc.h>

/* Without this, glibc gives each thread a heap of its own, and keeps its 64 MiB of addresses for good. */
#define share_one_heap() mallopt(M_ARENA_MAX, 1)

/* A scheduler may leave a new thread waiting behind its parent for longer than its work takes. So it starts on any
 * other core, and is then free again. */
static void start_elsewhere(pthread_attr_t *attributes)
{
    cpu_set_t others;
    int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof others, &others) != 0 || CPU_COUNT(&others) < 2)
        return;
    CPU_CLR((size_t)here, &others);
    pthread_attr_setaffinity_np(attributes, sizeof others, &others);
}

static void run_anywhere(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
}
#else
#define start_elsewhere(attributes) ((void)0)
#define run_anywhere() ((void)0)
#define share_one_heap() ((void)0)
#endif

static void *run(void *context)
{
    const thread *self = context;
    run_anywhere();
    self->work(self->argument);
    return NULL;
}

static void *start(void *context, void (*work)(void *argument), void *argument)
{
    (void)context;
    thread *started = mmap(NULL, sizeof *started, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (started == MAP_FAILED)
        return NULL;
    started->work = work;
    started->argument = argument;
    pthread_attr_t attributes;
    int failure = pthread_attr_init(&attributes);
    if (!failure) {
        pthread_attr_setstack(&attributes, started->stack, STACK_SIZE);
        start_elsewhere(&attributes);
        sigset_t all, before; /* the progress line is drawn by a signal, which must go to the main thread */
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before);
        failure = pthread_create(&started->id, &attributes, run, started);
        pthread_attr_destroy(&attributes);
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    }
    if (failure)
        munmap(started, sizeof *started);
    return failure ? NULL : started;
}

static void join(void *context, void *started)
{
    (void)context;
    pthread_join(((thread *)started)->id, NULL);
    munmap(started, sizeof(thread));
}

static unsigned usable_cores(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (unsigned)online : 1;
}

td_threads posix_threads(unsigned count)
{
    share_one_heap();
    return (td_threads){count ? count : usable_cores(), start, join, NULL};
}
