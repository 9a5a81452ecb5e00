#include "solution/workspace.h"

#include "io/files.h"
#include "io/output.h"
#include "io/progress.h"
#include "io/text.h"
#include "solution/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static const int caught[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static char *folder, *store;
static uint64_t bytes_seen;
static pid_t child;
static int wake[2];
static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    int saved = errno;
    if (number != SIGCHLD)
        stop_signal = number;
    ssize_t ignored = write(wake[1], "", 1); /* a full pipe wakes the reader just as well */
    (void)ignored;
    errno = saved;
}

void make_pipe(int ends[2])
{
    int low[2];
    if (pipe(low) != 0)
        exit(complain("cannot make a pipe: %s", strerror(errno)));
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, 10);
        if (ends[i] < 0)
            exit(complain("cannot make a pipe: %s", strerror(errno)));
        close(low[i]);
    }
}

/* Between two workspaces, a signal waits until the store can be removed. */
static void hold_signals(int how)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        sigaddset(&held, caught[i]);
    sigprocmask(how, &held, NULL);
}

static char *make_temporary_folder(void)
{
    const char *base = getenv("TMPDIR");
    base = base && *base ? base : "/tmp";
    char *pattern = format_string("%s/treeduel-XXXXXX", base);
    if (!mkdtemp(pattern))
        exit(complain("cannot make a temporary folder in %s: %s", base, strerror(errno)));
    char *made = need(realpath(pattern, NULL));
    free(pattern);
    return made;
}

void open_workspace(void)
{
    make_pipe(wake);
    fcntl(wake[0], F_SETFL, O_NONBLOCK);
    fcntl(wake[1], F_SETFL, O_NONBLOCK);
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        sigaction(caught[i], &action, NULL);
    hold_signals(SIG_UNBLOCK);
    signal(SIGPIPE, SIG_IGN); /* a solution may die before it has read its case */
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* orphans of the child then fall to this process */
#endif
    folder = make_temporary_folder();
    atexit(close_workspace);
}

/* A solution may have locked a folder of its own making. */
static int unlock_folder(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)walk;
    bool is_locked = S_ISDIR(status->st_mode) && (status->st_mode & S_IRWXU) != S_IRWXU;
    return type != FTW_NS && is_locked && chmod(path, S_IRWXU) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

static void remove_folder(char **path)
{
    while (*path && nftw(*path, unlock_folder, 16, FTW_PHYS) > 0)
        continue;
    if (*path)
        nftw(*path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(*path);
    *path = NULL;
}

void close_store(void)
{
    remove_folder(&store);
    hold_signals(SIG_UNBLOCK);
}

const char *store_folder(void)
{
    if (!store) {
        store = make_temporary_folder();
        atexit(close_store);
    }
    return store;
}

void close_workspace(void)
{
    if (!folder)
        return;
    kill_child();
    remove_folder(&folder);
    hold_signals(store ? SIG_BLOCK : SIG_UNBLOCK);
    for (size_t i = 0; i < sizeof caught / sizeof *caught; i++)
        signal(caught[i], SIG_DFL);
    close(wake[0]);
    close(wake[1]);
    signal(SIGPIPE, SIG_DFL);
    if (stop_signal) {
        close_store();
        progress_stop();
        raise(stop_signal);
    }
}

const char *workspace_folder(void)
{
    return folder;
}

static int count_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)path, (void)walk;
    bytes_seen += 512 + (type == FTW_NS ? 0 : (uint64_t)status->st_size); /* an empty file takes room too */
    return 0;
}

uint64_t workspace_bytes(void)
{
    bytes_seen = 0;
    nftw(folder, count_entry, 16, FTW_PHYS);
    return bytes_seen;
}

/* It holds the plain recursion on a path of 200,000 nodes, also under the sanitizers. */
static void widen_stack(void)
{
    const rlim_t wanted = (rlim_t)256 << 20;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0)
        setrlimit(RLIMIT_STACK, &(struct rlimit){wanted < stack.rlim_max ? wanted : stack.rlim_max, stack.rlim_max});
}

pid_t fork_in_workspace(void)
{
    attend_to_signals();
    child = fork();
    if (child != 0)
        return child;
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    widen_stack();
    setenv("TMPDIR", folder, 1);
    return 0;
}

/* Kills the orphans that left the child's group. Returns whether there were any. */
static bool kill_adopted(void)
{
    pid_list orphans = children_of(getpid(), getpid());
    bool any = false;
    for (const pid_t *pid = orphans.pids; *pid; pid++)
        if (getsid(*pid) != getsid(0) && kill(*pid, SIGKILL) == 0) /* not one that came with exec */
            any |= waitpid(*pid, NULL, 0) > 0;
    return any;
}

void kill_child(void)
{
    if (child <= 0)
        return;
    /* It may not lead its group yet, or it may have been waited for, and its number be another's. */
    if (waitpid(child, NULL, WNOHANG) == 0)
        kill(child, SIGKILL);
    kill(-child, SIGKILL);
    waitpid(child, NULL, 0);
    while (waitpid(-child, NULL, 0) > 0 || kill_adopted())
        continue;
    child = 0;
}

int signal_descriptor(void)
{
    return wake[0];
}

void attend_to_signals(void)
{
    char bytes[64];
    while (read(wake[0], bytes, sizeof bytes) == sizeof bytes)
        continue;
    if (stop_signal)
        close_workspace();
}
