#include "package/batch.h"

#include "io/files.h"
#include "io/progress.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { INTERRUPTIONS = 3 };
static const int interruptions[INTERRUPTIONS] = {SIGINT, SIGTERM, SIGHUP};

static const char *root;
static string_list made; /* a folder comes before what it holds */
static struct sigaction former[INTERRUPTIONS];
static volatile sig_atomic_t interrupted;

static void remember_signal(int number)
{
    interrupted = number;
}

static void undo(void)
{
    for (size_t i = made.count; i-- > 0;)
        remove(made.items[i]);
    string_list_free(&made);
}

void batch_start(const char *folder)
{
    root = folder;
    progress_start("generating");
    atexit(undo);
    struct sigaction remember = {.sa_handler = remember_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < INTERRUPTIONS; i++)
        if (sigaction(interruptions[i], NULL, &former[i]) == 0 && former[i].sa_handler != SIG_IGN)
            sigaction(interruptions[i], &remember, NULL);
}

void batch_add(char *name, text *content)
{
    if (interrupted) {
        undo();
        batch_end();
    }
    char *path = join_path(root, name);
    free(name);
    if (!make_folders_for(path, &made) || !create_file(path, content->bytes, content->size)) {
        if (errno == EEXIST)
            complain("%s exists already, and gen never overwrites a file; name another folder", path);
        else
            complain("cannot write %s: %s", path, strerror(errno));
        progress_stop();
        free(path);
        exit(EXIT_TROUBLE);
    }
    string_list_add(&made, path);
    text_free(content);
}

void batch_end(void)
{
    progress_stop();
    string_list_free(&made);
    for (int i = 0; i < INTERRUPTIONS; i++)
        sigaction(interruptions[i], &former[i], NULL);
    if (interrupted)
        raise(interrupted);
}
