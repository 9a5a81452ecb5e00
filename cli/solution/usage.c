#include "solution/usage.h"

#include "io/descriptor.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct numbers {
    char text[8192];
} numbers;

static numbers read_proc(pid_t pid, pid_t thread, const char *name)
{
    numbers told = {""};
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", (long)pid, (long)thread, name);
    int descriptor = open(path, O_RDONLY);
    if (descriptor >= 0) {
        ptrdiff_t got;
        for (size_t used = 0; (got = read_some(descriptor, told.text + used, sizeof told.text - 1 - used)) > 0;)
            used += (size_t)got;
        close(descriptor);
    }
    return told;
}

static uint64_t second_of(numbers told)
{
    return strtoull(told.text + strcspn(told.text, " "), NULL, 10);
}

pid_list children_of(pid_t parent, pid_t thread)
{
    pid_list found = {0};
    numbers told = read_proc(parent, thread, "children");
    char *end = told.text;
    pid_t *next = found.pids, *last = found.pids + sizeof found.pids / sizeof *found.pids - 1;
    for (long pid; next < last && (pid = strtol(end, &end, 10)) > 0 && *end == ' ';)
        *next++ = (pid_t)pid;
    return found;
}

/* The depth is bounded, so that a chain of processes cannot fill this stack. */
static void add_usage(usage *total, pid_t pid, int depth)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/task", (long)pid);
    DIR *threads = depth < 100 ? opendir(path) : NULL;
    if (!threads)
        return;
    if (depth > 0)
        total->bytes += second_of(read_proc(pid, pid, "statm")) * (uint64_t)sysconf(_SC_PAGESIZE);
    for (const struct dirent *entry; (entry = readdir(threads));) {
        pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        total->tasks += depth > 0 && thread > 0;
        if (depth > 0)
            total->waited += (double)second_of(read_proc(pid, thread, "schedstat")) / 1e9;
        pid_list children = children_of(pid, thread);
        for (const pid_t *child = children.pids; *child; child++)
            add_usage(total, *child, depth + 1);
    }
    closedir(threads);
}

usage usage_below(pid_t ancestor)
{
    usage total = {0};
    add_usage(&total, ancestor, 0);
    return total;
}
