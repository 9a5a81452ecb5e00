#include "runner/language.h"

#include "embedded.h"
#include "files.h"
#include "output.h"
#include "progress.h"
#include "runner/source.h"
#include "text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { COMPILE_SECONDS = 120, MOST_WORDS = 24, MOST_MESSAGE = 8000 };

/* In a command, "@" stands for the workspace, and these for the user's file and its folder. */
static const char USER_FILE[] = "<file>", USER_FOLDER[] = "<folder>";

typedef enum family { SCRIPT, NATIVE, JAVA } family;

typedef struct language {
    const char *name, *extensions[4];
    family family;
    const char *copy;     /* the name of the solution in the workspace */
    const char *tools[4]; /* the first that exists runs `build`, or where there is none, `run` */
    const char *build[MOST_WORDS - 4];
    const char *run[MOST_DRIVER_WORDS - 1];
} language;

/* -O0, because an optimiser may remove an endless loop. */
static const language languages[] = {
    {"C",
     {"c"},
     NATIVE,
     "solution.h",
     {"cc", "gcc", "clang"},
     {"", "-std=gnu11", "-O0", "-g", "-w", "-iquote", USER_FOLDER, "-include", "@/prelude.h", "-include",
      "@/solution.h", "@/driver.c", "-o", "@/solution", "-lm"},
     {"@/solution"}},
    {"C++",
     {"cpp", "cc", "cxx"},
     NATIVE,
     "solution.h",
     {"c++", "g++", "clang++"},
     {"", "-std=gnu++2a", "-O0", "-g", "-w", "-iquote", USER_FOLDER, "-include", "@/prelude.hpp", "-include",
      "@/solution.h", "@/driver.cpp", "-o", "@/solution"},
     {"@/solution"}},
    {"Java",
     {"java"},
     JAVA,
     "Solution.java",
     {"javac"},
     {"", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-g", "-cp", "@", "-d",
      "@", "@/Solution.java", "@/TreeduelDriver.java"},
     {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow", "-cp", "@", "TreeduelDriver"}},
    {"Python",
     {"py"},
     SCRIPT,
     "solution.txt",
     {"python3", "python"},
     {NULL},
     {"", "-B", "@/driver.py", "@/solution.txt", USER_FILE}},
    {"JavaScript",
     {"js"},
     SCRIPT,
     "solution.txt",
     {"node", "nodejs"},
     {NULL},
     {"", "@/driver.cjs", "@/solution.txt", USER_FILE}},
};

static const char java_imports[] = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                                   "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
                                   "import java.io.*; import java.math.*; ";

static const language *language_of(const char *path)
{
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        for (const char *const *extension = languages[i].extensions; *extension; extension++)
            if (strcasecmp(extension_of(path), *extension) == 0)
                return &languages[i];
    return NULL;
}

static int put_in_workspace(const char *name, const void *bytes, size_t size)
{
    char *path = format_string("%s/%s", workspace_folder(), name);
    int result = create_file(path, bytes, size) ? 0 : complain("cannot write %s: %s", path, strerror(errno));
    free(path);
    return result;
}

/* The copy keeps the user's line numbers, and in C and C++ the user's file name too. */
static int write_files(const language *spoken, const char *path, text *source)
{
    text copy = {0};
    if (spoken->family == NATIVE) {
        text_print(&copy, "#line 1 \"");
        for (const char *c = path; *c; c++)
            text_print(&copy, "\\%03o", (unsigned char)*c);
        text_print(&copy, "\"\n");
    } else if (spoken->family == JAVA) {
        untie_from_file_name(source);
        text_print(&copy, "%s", java_imports);
    }
    text_print(&copy, "%s\n", source->bytes);
    int result = put_in_workspace(spoken->copy, copy.bytes, copy.size);
    for (const embedded_file *file = language_files; file->name && result == 0; file++)
        result = put_in_workspace(file->name, file->bytes, file->size);
    text_free(&copy);
    return result;
}

/* Fills in a command, whose empty first word stands for `tool`. Returns how many words it has. */
static size_t expand(char **words, const char *const *pattern, const char *tool, const char *path)
{
    size_t count = 0;
    for (const char *word; (word = pattern[count]); count++) {
        const char *slash = strrchr(path, '/');
        if (word == USER_FOLDER)
            words[count] = format_string("%s%.*s", *path == '/' ? "" : "./", slash ? (int)(slash - path + 1) : 0, path);
        else if (*word == '@')
            words[count] = format_string("%s%s", workspace_folder(), word + 1);
        else
            words[count] = format_string("%s", word == USER_FILE ? path : *word ? word : tool);
    }
    return count;
}

static const char *find_tool(const language *spoken, process *child)
{
    for (const char *const *tool = spoken->tools; *tool; tool++) {
        char *argv[] = {(char *)*tool, "--version", NULL};
        int cause = start_process(child, argv, false);
        stop_process(child);
        if (cause == 0)
            return *tool;
    }
    return NULL;
}

static bool build(subject *tested, const language *spoken, const char *tool, bool own_node)
{
    char *words[MOST_WORDS] = {NULL};
    size_t count = expand(words, spoken->build, tool, tested->name), owned = count;
    if (count == 0)
        return true;
    if (own_node)
        words[count++] = "-DTREEDUEL_OWN_TREE_NODE";
    if (spoken->family == NATIVE && !tested->unsanitized)
        words[count] = "-fsanitize=address";
    process *child = &tested->child;
    bool built = start_process(child, words, false) == 0 && run_to_end(child, "", 0, now() + COMPILE_SECONDS) &&
                 child->status == 0;
    while (owned-- > 0)
        free(words[owned]);
    return built;
}

static int explain_trouble(const subject *tested, const char *verb)
{
    progress_stop();
    char *said = said_by(tested, &tested->child, STREAM_ERR);
    fprintf(stderr, "%.*s%s", MOST_MESSAGE, said, strlen(said) > MOST_MESSAGE ? "...\n" : "");
    free(said);
    return complain("%s does not %s%s", tested->name, verb, tested->child.ended ? "" : " in time");
}

static int build_and_start(subject *tested, const language *spoken, bool own_node)
{
    const char *tool = find_tool(spoken, &tested->child);
    if (!tool)
        return complain("testing %s needs %s, which is not on the PATH", spoken->name, spoken->tools[0]);
    expand(tested->driver, spoken->run, tool, tested->name);
    for (;;) {
        bool built = build(tested, spoken, tool, own_node);
        if (built && start_driver(tested))
            return 0;
        /* The sanitizer may be what is missing, or what cannot start. */
        const char *said = tested->child.said[STREAM_ERR].bytes;
        bool suspect = built || strstr(said, "asan") || strstr(said, "anitize");
        if (spoken->family != NATIVE || tested->unsanitized || !tested->child.ended || !suspect)
            return explain_trouble(tested, built ? "load" : "compile");
        tested->unsanitized = true;
    }
}

int prepare_solution(subject *tested, const char *path)
{
    const language *spoken = language_of(path);
    if (!spoken)
        return complain("cannot tell the language of %s: name it .c, .cpp, .py, .java or .js, "
                        "or run any program with 'treeduel test -- COMMAND'",
                        path);
    tested->name = path;
    if (spoken->family == JAVA)
        tested->alias = format_string("%s", spoken->copy);
    setenv("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never:hard_rss_limit_mb=4096", 1);
    text source = {0};
    int result = read_source(path, &source);
    if (result == 0)
        result = write_files(spoken, path, &source);
    if (result == 0)
        result = build_and_start(tested, spoken, spoken->family == NATIVE && defines_tree_node(&source));
    text_free(&source);
    return result;
}
