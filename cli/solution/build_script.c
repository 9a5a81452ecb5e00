#include "solution/build_script.h"

#include "io/embedded.h"
#include "solution/messages.h"
#include "solution/workspace.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static const double COMPILE_SECONDS = 300;
enum { STATUS_LACKS = 3 };

void put_in_workspace(const char *name, const char *bytes)
{
    char *path = join_path(workspace_folder(), name);
    remove(path); /* an earlier attempt may have left a link here, to a file outside its sandbox */
    int trouble = create_file(path, bytes, strlen(bytes)) ? 0 : complain("cannot write %s: %s", path, strerror(errno));
    free(path);
    if (trouble)
        exit(trouble);
}

static void put_folder(const char *folder)
{
    size_t size = strlen(folder);
    for (const embedded_file *file = language_files; file->name; file++) {
        bool is_inside = strncmp(file->name, folder, size) == 0 && file->name[size] == '/';
        if (is_inside || !strchr(file->name, '/'))
            put_in_workspace(file->name + (is_inside ? size + 1 : 0), (const char *)file->bytes);
    }
}

/* Takes the value over. */
static void tell(const char *variable, char *value)
{
    setenv(variable, value, 1);
    free(value);
}

void write_build_script(const extract *taken, subject *last, const char *path, const char *label)
{
    if (last->name) { /* what one version has built must not serve the next */
        stop_subject(last);
        close_workspace();
        open_workspace();
    }
    if (taken->language->borrows)
        put_folder(taken->language->borrows);
    put_folder(taken->language->folder);
    put_in_workspace("original.txt", taken->source);

    char *file = strcmp(path, "-") ? realpath(path, NULL) : NULL, *here = realpath(".", NULL);
    tell("TREEDUEL_FILE", file ? file : join_path(here ? here : "", "stdin"));
    setenv("TREEDUEL_SPELLING", label, 1);
    setenv("TREEDUEL_LANGUAGE", taken->language->name, 1);
    free(here);
}

attempt run_build_script(const extract *taken, subject *tested, text *remarks)
{
    const char *extension = taken->language->extensions;
    char *copy = format_string(COPY_NAME ".%.*s", (int)strcspn(extension, " "), extension);
    put_in_workspace(copy, taken->copy);
    free(copy);

    const part *holder = taken->holder;
    bool in_class = taken->bound ? strcmp(taken->bound, "Solution") == 0 : holder && holder->kind == PART_CLASS;
    tell("TREEDUEL_ENTRY", format_string("%.*s", (int)span_size(taken->name), taken->name.start));
    tell("TREEDUEL_HOLDER", holder_name(taken));
    tell("TREEDUEL_NODE", full_name(own_node(taken)));
    setenv("TREEDUEL_AS_JUDGE", taken->bound ? "yes" : "", 1);
    setenv("TREEDUEL_IN_CLASS", in_class ? "yes" : "", 1);

    process *child = &tested->child;
    char *script = join_path(workspace_folder(), "build.sh");
    launch(child, (char *[]){"/bin/sh", script, NULL}, false);
    free(script);
    text_clear(remarks);
    if (!run_to_end(child, "", 0, now() + COMPILE_SECONDS) || child->status != 0)
        return child->ended && WEXITSTATUS(child->status) == STATUS_LACKS ? LACKS_SOMETHING : DOES_NOT_COMPILE;

    add_messages(remarks, &child->said[STREAM_ERR], tested->name);
    string_list_free(&tested->driver);
    span words = span_of_text(&child->said[STREAM_OUT]);
    for (const char *word = words.start; word < words.end; word += strlen(word) + 1)
        string_list_add(&tested->driver, need(strdup(word)));
    if (start_driver(tested))
        return RUNS;
    return child->said[STREAM_ANSWERS].size > 0 ? LACKS_SOMETHING : DOES_NOT_LOAD;
}
