#include "solution/process.h"

#include "io/files.h"
#include "io/pattern.h"
#include "solution/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PIPE_BYTES = 64 * 1024, KEPT_BYTES = 4 * 1024 * 1024, MOST_GIB = 2, KEEPERS = 2 };
#define OF_MEMORY "memory: a solution may use 2 GiB"

/* Whoever waits looks at the clock every TICK. A far longer step means that this process was stopped, as by
 * Ctrl-Z, and could neither feed its child nor take its answers. */
static const double TICK = 0.05, LONGEST_STEP = 0.5;

/* On a busy machine the clock slows down, to a tenth at most, until it has made up for the child's waiting. */
static const double MOST_SLOWING = 0.9, MOST_OWED = 0.5;
static double owed, real_time;

static confiner *confine;
static bounds bounded;
static bool (*is_over)(void);

double now(void)
{
    static double counted;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double seconds = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    double step = seconds - real_time < LONGEST_STEP ? seconds - real_time : 0;
    double repaid = owed < step * MOST_SLOWING ? owed : step * MOST_SLOWING;
    owed -= repaid;
    counted += step - repaid;
    real_time = seconds;
    return counted;
}

void confine_children(confiner *wrap, bounds kind)
{
    confine = wrap;
    bounded = kind;
}

bool are_children_confined(void)
{
    return confine || bounded;
}

void end_children_when(bool over(void))
{
    is_over = over;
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
    argv = confine ? confine(argv, is_driver) : argv;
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
    *child = (process){.pid = fork_in_workspace(), .is_driver = is_driver, .feed = feed[1]};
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

static void blame(process *child, const char *spent)
{
    text *said = &child->said[STREAM_ERR];
    text_print(said, "%sIt ran out of %s.\n", said->size && said->bytes[said->size - 1] != '\n' ? "\n" : "", spent);
}

/* Anyone can print that the disk is full, and only writing shows a quota. */
static void demand_room(void)
{
    char *path = join_path(workspace_folder(), "room"), *zeros = need(calloc(MOST_BYTES, 1));
    bool has_room = create_file(path, zeros, MOST_BYTES);
    if (!has_room)
        complain("cannot write %s: %s. Free some room, or set TMPDIR to another folder", path, strerror(errno));
    unlink(path);
    free(path);
    free(zeros);
    if (!has_room)
        exit(EXIT_TROUBLE);
}

/* Memory is watched, and not limited by the system: the sanitizers, Java, Go and .NET all reserve far more than they
 * use, and could not start. */
static void watch_usage(process *child)
{
    static double looked;
    if (real_time - looked < TICK)
        return;
    usage used = workspace_usage();
    owed += used.waited > child->waited ? used.waited - child->waited : 0;
    owed = owed < MOST_OWED ? owed : MOST_OWED;
    child->waited = used.waited;
    const char *spent = used.bytes > (uint64_t)MOST_GIB << 30          ? OF_MEMORY
                        : bounded && used.tasks > MOST_TASKS + KEEPERS ? OF_TASKS
                        : bounded && workspace_bytes() > MOST_BYTES    ? OF_ROOM
                                                                       : NULL;
    looked = real_time;
    if (spent || (is_over && is_over())) {
        collect_rest(child);
        child->ended = true;
        child->status = SIGKILL;
    }
    if (spent)
        blame(child, spent);
}

static void attend_to_end(process *child)
{
    /* A runtime refuses a huge request at once. */
    static const char refusals[] = "MemoryError|OutOfMemory|[Oo]ut of memory|size of 2147483648 bytes exhausted|"
                                   "bad_alloc|memory allocation of|allocation-size-too-big|out-of-memory";
    collect_rest(child);
    if (confine && WIFEXITED(child->status) && WEXITSTATUS(child->status) > 128 && WEXITSTATUS(child->status) < 160)
        child->status = WEXITSTATUS(child->status) - 128; /* that is how the sandbox passes a signal on */
    span said = child->status ? span_of_text(&child->said[STREAM_ERR]) : span_of("");
    bool lacks_room = bounded && matches("[Nn]o space left|[Qq]uota exceeded|ENOSPC", said);
    if (lacks_room && child->is_driver && bounded == OWN_DISK)
        blame(child, OF_ROOM);
    else if (lacks_room)
        demand_room();
    else if (bounded && child->is_driver && matches("start new thread|create native thread|temporarily unavail", said))
        blame(child, OF_TASKS);
    else if (matches(refusals, said))
        blame(child, OF_MEMORY);
}

void ask_to_end(const process *child)
{
    pid_t program = child->pid;
    for (int keepers = confine ? KEEPERS : 0; keepers > 0 && program > 0; keepers--)
        program = (pid_t)read_proc(program, program, "children").all[0];
    kill(program > 0 ? program : child->pid, SIGTERM);
}

size_t exchange(process *child, const char *bytes, size_t size, double deadline)
{
    enum { FEED = STREAMS, SIGNALS, POLLED };
    struct pollfd watched[POLLED] = {
        [FEED] = {size ? child->feed : -1, POLLOUT, 0}, [SIGNALS] = {signal_descriptor(), POLLIN, 0}};
    for (int stream = 0; stream < STREAMS; stream++)
        watched[stream] = (struct pollfd){child->from[stream], POLLIN, 0};
    double left = deadline - now();
    poll(watched, POLLED, left > 0 ? (int)((left < TICK ? left : TICK) * 1000) + 1 : 0);

    for (int stream = 0; stream < STREAMS; stream++)
        if (watched[stream].revents)
            collect(child, stream);
    if (watched[SIGNALS].revents) {
        attend_to_signals();
        child->ended = waitpid(child->pid, &child->status, WNOHANG) > 0;
    }
    if (child->ended)
        attend_to_end(child);
    else
        watch_usage(child);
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
