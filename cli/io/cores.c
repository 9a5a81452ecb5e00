#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for affinity */
#include "io/cores.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct thread {
    pthread_t id;
    void (*work)(void *argument);
    void *argument;
} thread;

#ifdef __GLIBC__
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
    pthread_attr_t attributes;
    thread *started = malloc(sizeof *started);
    if (!started || pthread_attr_init(&attributes) != 0) {
        free(started);
        return NULL;
    }
    start_elsewhere(&attributes);
    *started = (thread){.work = work, .argument = argument};
    sigset_t all, before; /* the progress line is drawn by a signal, which must go to the main thread */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int failure = pthread_create(&started->id, &attributes, run, started);
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!failure)
        return started;
    free(started);
    return NULL;
}

static void join(void *context, void *started)
{
    (void)context;
    pthread_join(((thread *)started)->id, NULL);
    free(started);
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
    return (td_threads){count ? count : usable_cores(), start, join, NULL};
}
