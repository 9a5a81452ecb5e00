#include "solution/workspace.h"

#include "io/files.h"
#include "io/progress.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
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
#else
#define prctl(option, value) (void)0
#endif

static char *folder, *store;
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
    bool is_made = pipe(low) == 0;
    for (int i = 0; i < 2; i++)
        if (!is_made || (ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, 10)) < 0 || close(low[i]) != 0)
            exit(complain("cannot make a pipe: %s", strerror(errno)));
}

void on_stop(void (*handler)(int))
{
    for (const int *each = (const int[]){SIGINT, SIGTERM, SIGHUP, SIGQUIT, 0}; *each; each++)
        sigaction(*each, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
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
    on_stop(note_signal);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART}, NULL);
    signal(SIGPIPE, SIG_IGN);         /* a solution may die before it has read its case */
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* all that the child starts then stays below this process */
    folder = make_temporary_folder();
    atexit(close_workspace);
}

/* Returns the room that a file or folder takes, which is some even if it is empty. */
static uint64_t walk(const char *path, bool removes)
{
    struct stat status = {0};
    struct dirent **entries = NULL;
    bool has_entries = lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
    if (has_entries && removes)
        chmod(path, S_IRWXU); /* a solution may have locked it */
    uint64_t bytes = 512 + (uint64_t)status.st_size;
    for (int count = has_entries ? scandir(path, &entries, NULL, NULL) : 0; count > 0; free(entries[count])) {
        const char *name = entries[--count]->d_name;
        char *inner = join_path(path, name);
        bytes += strcmp(name, ".") != 0 && strcmp(name, "..") != 0 ? walk(inner, removes) : 0;
        free(inner);
    }
    free(entries);
    if (removes)
        remove(path);
    return bytes;
}

static void remove_folder(char **path)
{
    if (*path)
        walk(*path, true);
    free(*path);
    *path = NULL;
}

void close_store(void)
{
    remove_folder(&store);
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
    on_stop(store ? note_signal : SIG_DFL); /* the next workspace attends to it, and removes the store */
    signal(SIGCHLD, SIG_DFL);
    close(wake[1]);
    close(wake[0]);
    wake[1] = -1;
    signal(SIGPIPE, SIG_DFL);
    if (stop_signal) {
        close_store();
        progress_stop();
        on_stop(SIG_DFL);
        raise(stop_signal);
    }
}

const char *workspace_folder(void)
{
    return folder;
}

uint64_t workspace_bytes(void)
{
    return walk(folder, false);
}

numbers read_proc(pid_t pid, pid_t thread, const char *name)
{
    numbers told = {0};
    char *path = format_string("/proc/%d/task/%d/%s", pid, thread, name), *word = NULL;
    FILE *file = fopen(path, "r");
    for (size_t i = 0, room = 0;
         file && i + 1 < sizeof told / sizeof *told.all && getdelim(&word, &room, ' ', file) > 0; i++)
        told.all[i] = strtoll(word, NULL, 10);
    if (file)
        fclose(file);
    free(word);
    free(path);
    return told;
}

/* The depth is bounded, so that a chain of processes cannot fill this stack. */
static usage add_usage(usage total, pid_t pid, int depth)
{
    char *path = format_string("/proc/%d/task", pid);
    DIR *threads = depth < 100 ? opendir(path) : NULL;
    total.bytes += depth > 0 ? (uint64_t)(read_proc(pid, pid, "statm").all[1] * sysconf(_SC_PAGESIZE)) : 0;
    for (const struct dirent *entry; threads && (entry = readdir(threads));) {
        pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        total.tasks += depth > 0 && thread > 0;
        total.waited += depth > 0 ? (double)read_proc(pid, thread, "schedstat").all[1] / 1e9 : 0;
        numbers children = read_proc(pid, thread, "children");
        for (const long long *each = children.all; *each; each++)
            total = add_usage(total, (pid_t)*each, depth + 1);
    }
    if (threads)
        closedir(threads);
    free(path);
    return total;
}

usage workspace_usage(void)
{
    return add_usage((usage){0}, getpid(), 0);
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
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    widen_stack();
    setenv("TMPDIR", folder, 1);
    return 0;
}

/* Kills the orphans that left the child's group. Returns whether there were any. */
static bool kill_adopted(void)
{
    numbers orphans = read_proc(getpid(), getpid(), "children");
    bool any = false;
    for (pid_t i = 0, pid; (pid = (pid_t)orphans.all[i]) > 0; i++)
        if (getsid(pid) != getsid(0) && kill(pid, SIGKILL) == 0) /* not one that came with exec */
            any |= waitpid(pid, NULL, 0) > 0;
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
