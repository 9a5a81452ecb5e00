#include "test/process.h"

#include "io/files.h"
#include "test/extract/pattern.h"
#include "test/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PIPE_BYTES = 64 * 1024, KEPT_BYTES = 4 * 1024 * 1024, MOST_GIB = 2 };

/* Whoever waits looks at the clock every TICK. A far longer step means that this process was stopped, as by
 * Ctrl-Z, and could neither feed its child nor take its answers. */
static const double TICK = 0.05, LONGEST_STEP = 0.5;

double now(void)
{
    static double latest, counted;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double seconds = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    counted += seconds - latest < LONGEST_STEP ? seconds - latest : 0;
    latest = seconds;
    return counted;
}

static void shut(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static _Noreturn void become(char *const *argv, bool is_driver, int feed, int outputs[STREAMS][2], int report)
{
    dup2(is_driver ? open("/dev/null", O_RDONLY | O_CLOEXEC) : feed, STDIN_FILENO);
    dup2(outputs[STREAM_OUT][1], STDOUT_FILENO);
    dup2(outputs[STREAM_ERR][1], STDERR_FILENO);
    if (is_driver) {
        dup2(feed, CASES_DESCRIPTOR);
        dup2(outputs[STREAM_ANSWERS][1], ANSWERS_DESCRIPTOR);
    }
    execvp(argv[0], argv);
    int cause = errno;
    write_all(report, (const char *)&cause, sizeof cause);
    _exit(127);
}

int start_process(process *child, char *const *argv, bool is_driver)
{
    free_process(child);
    int feed[2], report[2], outputs[STREAMS][2];
    make_pipe(feed);
    make_pipe(report);
    for (int stream = 0; stream < STREAMS; stream++)
        make_pipe(outputs[stream]);
    *child = (process){.pid = fork_in_workspace(), .feed = feed[1]};
    if (child->pid == 0)
        become(argv, is_driver, feed[0], outputs, report[1]);
    int cause = child->pid < 0 ? errno : 0;

    close(feed[0]);
    close(report[1]);
    fcntl(child->feed, F_SETFL, O_NONBLOCK);
    for (int stream = 0; stream < STREAMS; stream++) {
        close(outputs[stream][1]);
        child->from[stream] = outputs[stream][0];
        fcntl(child->from[stream], F_SETFL, O_NONBLOCK);
        text_add(&child->said[stream], "", 0);
    }
    read_some(report[0], &cause, sizeof cause); /* exec closes the pipe with nothing in it */
    close(report[0]);
    if (cause)
        stop_process(child);
    return cause;
}

/* Returns whether anything was there. */
static bool collect(process *child, int stream)
{
    char buffer[PIPE_BYTES];
    ssize_t got = child->from[stream] < 0 ? -1 : read(child->from[stream], buffer, sizeof buffer);
    if (got == 0)
        shut(&child->from[stream]);
    if (got <= 0)
        return false;
    text *said = &child->said[stream];
    if (stream != STREAM_ANSWERS && said->size / 2 > KEPT_BYTES) {
        memmove(said->bytes, said->bytes + said->size - KEPT_BYTES, KEPT_BYTES);
        said->size = KEPT_BYTES;
    }
    text_add(said, buffer, (size_t)got);
    return true;
}

void collect_waiting(process *child)
{
    for (int stream = 0; stream < STREAMS; stream++)
        for (int round = 0; round < 32 && collect(child, stream); round++)
            continue;
}

static void collect_rest(process *child)
{
    kill_child(); /* first, or something that it started could talk for ever */
    collect_waiting(child);
}

/* One rule serves every language: the sanitizers, Java, Go and .NET all reserve far more than they use, so a limit
 * on addresses would stop them from starting. A runtime that refuses a huge request at once gets the same words. */
static void limit_memory(process *child)
{
    static const char refusals[] = "MemoryError|OutOfMemory|[Oo]ut of memory|size of 2147483648 bytes exhausted|"
                                   "bad_alloc|memory allocation of|allocation-size-too-big|out-of-memory";
    static double looked;
    text *said = &child->said[STREAM_ERR];
    bool is_over = child->ended && child->status != 0 && matches(refusals, span_of_text(said));
    if (!child->ended && now() - looked >= TICK) {
        looked = now();
        is_over = memory_below(getpid()) > (uint64_t)MOST_GIB << 30;
        if (is_over) {
            collect_rest(child);
            child->ended = true;
            child->status = SIGKILL;
        }
    }
    if (is_over)
        text_print(said, "%sIt ran out of memory: a solution may use %d GiB.\n",
                   said->size && said->bytes[said->size - 1] != '\n' ? "\n" : "", MOST_GIB);
}

size_t exchange(process *child, const char *bytes, size_t size, double deadline)
{
    enum { FEED = STREAMS, SIGNALS, WATCHED };
    struct pollfd watched[WATCHED] = {
        [FEED] = {size ? child->feed : -1, POLLOUT, 0}, [SIGNALS] = {signal_descriptor(), POLLIN, 0}};
    for (int stream = 0; stream < STREAMS; stream++)
        watched[stream] = (struct pollfd){child->from[stream], POLLIN, 0};
    double left = deadline - now();
    poll(watched, WATCHED, left > 0 ? (int)((left < TICK ? left : TICK) * 1000) + 1 : 0);

    for (int stream = 0; stream < STREAMS; stream++)
        if (watched[stream].revents)
            collect(child, stream);
    if (watched[SIGNALS].revents) {
        attend_to_signals();
        child->ended = waitpid(child->pid, &child->status, WNOHANG) > 0;
    }
    if (child->ended)
        collect_rest(child);
    limit_memory(child);
    ssize_t taken = watched[FEED].revents ? write(child->feed, bytes, size) : 0;
    if (taken < 0 && errno == EPIPE)
        shut(&child->feed);
    return taken > 0 ? (size_t)taken : 0;
}

bool run_to_end(process *child, const char *bytes, size_t size, double deadline)
{
    for (size_t sent = 0; !child->ended && now() < deadline;) {
        if (sent == size)
            shut(&child->feed);
        sent += exchange(child, bytes + sent, size - sent, deadline);
    }
    stop_process(child);
    return child->ended;
}

void stop_process(process *child)
{
    if (child->pid == 0)
        return;
    collect_rest(child);
    shut(&child->feed);
    for (int stream = 0; stream < STREAMS; stream++)
        shut(&child->from[stream]);
    child->pid = 0;
}

void free_process(process *child)
{
    stop_process(child);
    for (int stream = 0; stream < STREAMS; stream++)
        text_free(&child->said[stream]);
}
