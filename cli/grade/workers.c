#include "grade/workers.h"

#include "io/cores.h"
#include "io/files.h"
#include "io/pattern.h"
#include "io/progress.h"
#include "solution/messages.h"
#include "solution/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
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

static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static worker *workers;
static volatile size_t started;
static volatile sig_atomic_t stop_signal;
static bool has_trouble;

static void stop_workers(int number)
{
    int saved = errno;
    stop_signal = number;
    for (size_t i = 0; i < started; i++)
        if (workers[i].pid > 0)
            kill(workers[i].pid, SIGTERM);
    errno = saved;
}

static void on_stop(void (*handler)(int))
{
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++)
        sigaction(stops[i], &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static _Noreturn void work(const jobs *all, size_t job, int pipe_end)
{
    on_stop(SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    dup2(pipe_end, STDERR_FILENO);
    text result = {0};
    text_add(&result, "", 1);
    if (!stop_signal)
        all->work(all->context, job, &result);
    _exit(!stop_signal && write_all(STDERR_FILENO, result.bytes, result.size) ? 0 : EXIT_FAULT);
}

static void stop_for_trouble(void)
{
    has_trouble = true;
    stop_workers(SIGTERM);
}

/* The pipe holds all that a worker writes, so it is read only after the worker's end. */
static void start_worker(const jobs *all)
{
    int ends[2];
    make_pipe(ends);
    pid_t pid = fork();
    if (pid == 0)
        work(all, started, ends[1]);
    if (pid < 0) {
        complain("cannot start a process: %s", strerror(errno));
        stop_for_trouble();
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
    static const char own_doing[] = "cannot write [^\n]*: (File exists|Permission denied)";
    int status = 0;
    pid_t pid = wait(&status);
    for (worker *each = workers; each < workers + started; each++) {
        if (each->pid == pid) {
            each->pid = 0;
            read_all(each->from, &each->said, SIZE_MAX);
            close(each->from);
            if (WEXITSTATUS(status) == EXIT_TROUBLE && !stop_signal && !matches(own_doing, span_of_text(&each->said))) {
                show_messages(&each->said);
                stop_for_trouble();
            }
            return true;
        }
    }
    return false;
}

int run_jobs(const jobs *all)
{
    size_t cores = posix_threads(0).count, ended = 0, next = 0, taken = 0;
    workers = need(calloc(all->count, sizeof *workers));
    signal(SIGCHLD, SIG_DFL); /* where it is ignored, there is no child to wait for */
    on_stop(stop_workers);
    progress_start("grading");
    while (ended < (stop_signal ? started : all->count)) {
        progress_set(ended, all->count);
        if (!stop_signal && started < all->count && started - ended < cores)
            start_worker(all);
        else
            ended += wait_for_worker();
        for (; next < started && workers[next].pid == 0; next++) {
            text *said = &workers[next].said;
            const char *result = strlen(said->bytes) < said->size ? strchr(said->bytes, '\0') + 1 : NULL;
            if (result || !stop_signal) {
                all->take(all->context, next, result, said->bytes);
                taken++;
            }
            text_free(said);
        }
    }
    progress_stop();
    on_stop(SIG_DFL);
    free(workers);
    if (taken == all->count)
        return 0;
    complain("stopped: %zu of %zu submissions have no row", all->count - taken, all->count);
    if (!has_trouble)
        raise(stop_signal);
    return EXIT_TROUBLE;
}
