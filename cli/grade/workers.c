#include "grade/workers.h"

#include "io/cores.h"
#include "io/files.h"
#include "io/pattern.h"
#include "io/progress.h"
#include "solution/messages.h"
#include "solution/workspace.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct worker {
    volatile pid_t pid; /* 0 unless it is running */
    int from;
    text said; /* its stderr, and if it did its job a zero byte and the result */
} worker;

/* In place of a signal: a fault of this machine stopped the work. */
enum { TROUBLE = -1 };

static worker *workers;
static volatile size_t started;
static volatile sig_atomic_t stop_signal;

static void stop_workers(int number)
{
    int saved = errno;
    stop_signal = number;
    for (size_t i = 0; i < started; i++)
        if (workers[i].pid > 0)
            kill(workers[i].pid, SIGTERM);
    errno = saved;
}

/* The pipe holds all that a worker writes, so it is read only after the worker's end. */
static void start_worker(job_doer *work)
{
    int ends[2];
    make_pipe(ends);
    pid_t pid = fork();
    if (pid == 0) {
        on_stop(SIG_DFL);
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
        dup2(ends[1], STDERR_FILENO);
        text result = {0};
        if (!stop_signal)
            work(started, &result);
        _exit(stop_signal || dprintf(STDERR_FILENO, "%c%s", 0, result.bytes) < 0 ? EXIT_FAULT : 0);
    }
    if (pid < 0) {
        complain("cannot start a process: %s", strerror(errno));
        stop_workers(TROUBLE);
        return;
    }
    close(ends[1]);
    workers[started] = (worker){.pid = pid, .from = ends[0]};
    started++;
    if (stop_signal)
        kill(pid, SIGTERM);
}

/* Returns whether the child that ended was a worker. */
static bool wait_for_worker(void)
{
    /* Only the solution itself can have put something in the way of a file in its workspace. */
    static const char own_doing[] = "cannot write /[^\n]*: (File exists|Permission denied)";
    int status = 0;
    pid_t pid = wait(&status);
    worker *ended = workers;
    while (ended < workers + started && ended->pid != pid)
        ended++;
    if (ended == workers + started)
        return false;
    ended->pid = 0;
    read_all(ended->from, &ended->said, SIZE_MAX);
    close(ended->from);
    if (WEXITSTATUS(status) == EXIT_TROUBLE && !stop_signal && !matches(own_doing, span_of_text(&ended->said))) {
        show_messages(&ended->said);
        stop_workers(TROUBLE);
    }
    return true;
}

int run_jobs(size_t count, job_doer *work, job_taker *take)
{
    size_t cores = posix_threads(0).count, ended = 0, next = 0, taken = 0;
    workers = need(calloc(count, sizeof *workers));
    signal(SIGCHLD, SIG_DFL); /* where it is ignored, there is no child to wait for */
    on_stop(stop_workers);
    progress_start("grading");
    while (ended < (stop_signal ? started : count)) {
        progress_set(ended, count);
        if (!stop_signal && started < count && started - ended < cores)
            start_worker(work);
        else
            ended += wait_for_worker();
        for (; next < started && workers[next].pid == 0; next++) {
            text *said = &workers[next].said;
            const char *result = strlen(said->bytes) < said->size ? strchr(said->bytes, '\0') + 1 : NULL;
            taken += result || !stop_signal;
            if (result || !stop_signal)
                take(next, result, said->bytes);
            text_free(said);
        }
    }
    progress_stop();
    on_stop(SIG_DFL);
    if (taken == count)
        return 0;
    complain("stopped: %zu of %zu submissions have no row", count - taken, count);
    if (stop_signal != TROUBLE)
        raise(stop_signal);
    return EXIT_TROUBLE;
}
