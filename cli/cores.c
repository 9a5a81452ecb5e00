#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "cores.h"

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

static void *run(void *context)
{
    const thread *self = context;
    self->work(self->argument);
    return NULL;
}

static void *start(void *context, void (*work)(void *argument), void *argument)
{
    (void)context;
    thread *started = malloc(sizeof *started);
    if (!started)
        return NULL;
    *started = (thread){.work = work, .argument = argument};
    sigset_t all, before; /* the progress line is drawn by a signal, which must go to the main thread */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int failure = pthread_create(&started->id, NULL, run, started);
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
