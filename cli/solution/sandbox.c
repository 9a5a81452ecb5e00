#include "solution/sandbox.h"

#include "solution/messages.h"
#include "solution/process.h"
#include "solution/workspace.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern char **environ;

/* The last byte of a path in `places` says what becomes of it. In their order, a folder comes before its contents. */
#define SHOWN "\1"
#define HIDDEN "\2"
static string_list places;
static char *const *own_places;
static char *go_cache;
static bounds bounded;
static bool is_forgone;
static process probe;

#define HOME (getenv("HOME") ? getenv("HOME") : "/")

static const char system_places[] =
    "/usr:/bin:/sbin:/lib:/lib32:/lib64:/nix/store:/etc/alternatives:/etc/ld.so.cache:/etc/ssl/openssl.cnf:/etc/java:"
    "/etc/java-11-openjdk:/etc/java-17-openjdk:/etc/java-21-openjdk:/etc/java-25-openjdk:/etc/php:/etc/php.d:"
    "/etc/php.ini:~/.rustup:~/.local/lib:~/.local/share/gem:~/.gem/ruby:~/.tool-versions";
static const char tools[] = "sh:cc:gcc:clang:c++:g++:clang++:python:python3:python2:python2.7:node:nodejs:tsc:go:rustc:"
                            "javac:kotlinc:dotnet:ruby:php:bsdtar";
/* These name folders, which are shown. */
static const char folder_variables[] =
    "^(JAVA_HOME|GOROOT|DOTNET_ROOT|NODE_PATH|GEM_(HOME|PATH)|PYENV_ROOT|RUSTUP_HOME|CONDA_PREFIX|TREEDUEL_TOOLS)=";
static const char other_variables[] =
    "^(PATH|HOME|TMPDIR|LANG|LC_[A-Z]+|LD_LIBRARY_PATH|GOPATH|GOMODCACHE|PYENV_VERSION|RUSTUP_TOOLCHAIN|RUSTFLAGS|"
    "TREEDUEL_[^=]*)=";

static string_list split(const char *words, const char *separators)
{
    string_list list = {0};
    for (size_t size; words && *(words += strspn(words, separators)); words += size) {
        size = strcspn(words, separators);
        string_list_add(&list, format_string("%.*s", (int)size, words));
    }
    return list;
}

#define FOR_EACH_WORD(each, words)                                                                                     \
    for (string_list all_##each = split(words, ":"); all_##each.items; string_list_free(&all_##each))                  \
        for (char **(each) = all_##each.items; *(each); (each)++)

static bool lies_in(const char *path, const char *folder, size_t size)
{
    return strncmp(path, folder, size) == 0 && (size <= 1 || (unsigned char)path[size] < ' ' || path[size] == '/');
}

/* Does it hold the user's own things, beside any programs? */
static bool is_private(const char *folder)
{
    char *real_home = realpath(HOME, NULL);
    bool holds_home = real_home && lies_in(real_home, folder, strlen(folder));
    free(real_home);
    return holds_home || matches("^/[^/]*$|/\\.(local|cargo|config|cache)$", span_of(folder));
}

static void show(const char *written)
{
    char *path = *written == '~' ? join_path(HOME, written + 2) : format_string("%s", written);
    char *real = *path == '/' ? realpath(path, NULL) : NULL;
    if (real && real[1])
        string_list_add(&places, format_string("%s" SHOWN, real));
    if (real && real[1] && !matches("/[.]{0,2}(/|$)", span_of(path))) /* it may be known by a link */
        string_list_add(&places, format_string("%s" SHOWN, path));
    free(real);
    free(path);
}

/* After `python3 -m venv .`, a project's own folder is a virtual environment. So only the parts of one are shown. */
static bool show_environment(const char *folder)
{
    char *mark = join_path(folder, "pyvenv.cfg");
    bool is_one = access(mark, F_OK) == 0;
    FOR_EACH_WORD (part, is_one ? "pyvenv.cfg:lib:lib64" : NULL) {
        char *path = join_path(folder, *part);
        show(path);
        free(path);
    }
    free(mark);
    return is_one;
}

/* A compiler needs what lies around its bin folder. Takes the path over. */
static void show_around(char *program)
{
    for (int up = 0; up < 2 && program && strrchr(program, '/'); up++) {
        *strrchr(program, '/') = '\0';
        char *real = realpath(program, NULL);
        if (real && !is_private(real) && !show_environment(program))
            show(program);
        free(real);
        if (!matches("/(\\.?bin|shims)$", span_of(program)))
            break;
    }
    free(program);
}

void hide_from_sandbox(const char *path)
{
    char *real = realpath(path, NULL);
    if (real && !is_folder(real))
        *strrchr(real, '/') = '\0';
    if (real && strlen(real) > 1)
        string_list_add(&places, format_string("%s" HIDDEN, real));
    free(real);
}

static void add_flag(string_list *to, const char *flag, const char *first, const char *second)
{
    const char *words[] = {flag, first, second};
    for (size_t i = 0; i < 3 && words[i]; i++)
        string_list_add(to, format_string("%s", words[i]));
}

/* A place needs a mount only if the nearest one around it is of the other kind. At first, all is hidden. */
static void add_mounts(string_list *to, string_list *last)
{
    qsort(places.items, places.count, sizeof *places.items, compare_naturally);
    for (size_t i = 0; i < places.count; i++) {
        char *path = format_string("%s", places.items[i]), kind = path[strlen(path) - 1], around = *HIDDEN;
        for (size_t j = 0; j < i; j++) {
            size_t size = strlen(places.items[j]) - 1;
            around = (char)(lies_in(path, places.items[j], size) ? places.items[j][size] : around);
        }
        path[strlen(path) - 1] = '\0';
        char *real = kind != around ? realpath(path, NULL) : NULL;
        if (real && kind == *HIDDEN) {
            add_flag(to, "--tmpfs", path, NULL);
            add_flag(last, "--remount-ro", path, NULL);
        } else if (real) {
            add_flag(to, strcmp(real, path) ? "--symlink" : "--ro-bind", real, path);
        }
    }
}

static void find_compilers(void)
{
    FOR_EACH_WORD (place, system_places)
        show(*place);
    for (char **entry = environ; *entry; entry++)
        FOR_EACH_WORD (folder, find_match(folder_variables, span_of(*entry)).end)
            show(*folder);
    FOR_EACH_WORD (folder, getenv("PATH")) {
        FOR_EACH_WORD (tool, tools) {
            char *program = join_path(*folder, *tool);
            if (*program == '/' && access(program, X_OK) == 0) {
                show_around(realpath(program, NULL));
                show_around(format_string("%s", program));
            }
            free(program);
        }
    }
}

static void clear_environment(bool is_driver)
{
    string_list kept = {0};
    for (char **entry = environ; *entry; entry++)
        if (matches(folder_variables, span_of(*entry)) || matches(other_variables, span_of(*entry)))
            string_list_add(&kept, *entry);
    environ = kept.items;
    for (int descriptor = (is_driver ? ANSWERS_DESCRIPTOR : STDERR_FILENO) + 1; descriptor < 1024; descriptor++)
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

/* Go compiles its own library into a cache, which takes long. That is done out here, with none of the solution. */
static void fill_go_cache(void)
{
    char script[] = "cd / && export GOTOOLCHAIN=local GOFLAGS= CGO_ENABLED=0 && "
                    "go build bufio container/heap container/list fmt math/rand os/signal runtime/debug && "
                    "go env GOCACHE && modules=$(go env GOMODCACHE) && "
                    "printf '%s/github.com/emirpasic\\n' \"$modules\" \"$modules/cache/download\"";
    start_process(&probe, (char *[]){"/bin/sh", "-c", script, NULL}, false);
    run_to_end(&probe, "", 0, now() + 300);
    string_list told = split(probe.said[STREAM_OUT].bytes, "\n");
    go_cache = told.count == 3 ? format_string("%s", told.items[0]) : NULL;
    for (size_t i = 1; go_cache && i < told.count; i++)
        show(told.items[i]);
    string_list_free(&told);
}

/* The exec that follows frees all that this and its helpers hold. */
static char **confine(char *const *argv, bool is_driver)
{
    const char *folder = workspace_folder(), *language_name = getenv("TREEDUEL_LANGUAGE");
    string_list words =
        split("bwrap --unshare-all --unshare-user --cap-drop ALL --die-with-parent --proc /proc --dev /dev", " ");
    string_list last = split("--remount-ro /dev --remount-ro /", " ");
    /* A build in Go runs nothing of the solution. */
    if (go_cache && !is_driver && language_name && strcmp(language_name, "Go") == 0) {
        show(go_cache);
        add_flag(&words, "--setenv", "GOCACHE", go_cache);
        add_flag(&words, "--setenv", "GODEBUG", "goindex=0"); /* only the index must be written there */
    }
    add_mounts(&words, &last);
    for (char *const *own = own_places; own && *own; own++) {
        char *real = realpath(*own, NULL);
        if (real)
            add_flag(&words, "--ro-bind", real, real);
    }
    bool has_own_disk = is_driver && bounded == OWN_DISK;
    add_flag(&words, has_own_disk ? "--ro-bind" : "--bind", folder, folder);
    if (has_own_disk) {
        folder = "/treeduel";
        add_flag(&words, "--size", NUMBER(MOST_BYTES), NULL);
        add_flag(&words, "--tmpfs", folder, NULL);
    }
    add_flag(&words, "--setenv", "TMPDIR", folder);
    add_flag(&last, "--chdir", folder, "--");
    if (has_own_disk) /* Set inside, it counts this sandbox's alone. Root is exempt, and is only watched. */
        add_flag(&last, "prlimit", format_string("--nproc=%d", MOST_TASKS), "--");
    for (size_t i = 0; i < last.count; i++)
        string_list_add(&words, last.items[i]);
    while (*argv)
        string_list_add(&words, *argv++);
    clear_environment(is_driver);
    return words.items;
}

void enter_sandbox(char *const *own, bool may_be_go)
{
    if (may_be_go && !go_cache && !is_forgone) {
        leave_sandbox();
        fill_go_cache();
    }
    own_places = own;
    confine_children(is_forgone ? NULL : confine, is_forgone ? WATCHED : bounded);
}

void leave_sandbox(void)
{
    confine_children(NULL, UNBOUNDED);
}

static bool starts_with_bounds(bounds kind)
{
    bounded = kind;
    enter_sandbox(NULL, false);
    return !start_process(&probe, (char *[]){"/bin/sh", "-c", ":", NULL}, true) &&
           run_to_end(&probe, "", 0, now() + 30) && probe.status == 0;
}

/* The first try settles the bounds: bubblewrap can give a disk a size only since 0.7. */
bool sandbox_starts(void)
{
    if (!bounded) {
        char *temporary = join_path(workspace_folder(), "..");
        hide_from_sandbox(temporary); /* the other solutions' workspaces are there */
        free(temporary);
        find_compilers();
    }
    bool works = bounded ? starts_with_bounds(bounded) : starts_with_bounds(OWN_DISK) || starts_with_bounds(WATCHED);
    leave_sandbox();
    return works;
}

int check_sandbox(bool is_wanted)
{
    is_forgone = !is_wanted;
    open_workspace();
    bool works = is_forgone || sandbox_starts();
    close_workspace();
    if (works)
        return 0;
    show_messages(&probe.said[STREAM_ERR]);
    return complain("grade runs other people's code under bubblewrap, which %s. --no-sandbox goes on without it, and "
                    "gives that code your own rights",
                    !probe.ended ? "is not installed. Install it (on Debian: bubblewrap)"
                                 : "cannot start here. On Ubuntu 24.04 it needs an AppArmor profile: see \"If the "
                                   "sandbox does not start\" in the manual's teaching.md. A container must allow user "
                                   "namespaces");
}
