#include "grade/archive.h"

#include "io/pattern.h"
#include "solution/process.h"
#include "solution/sandbox.h"
#include "solution/workspace.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

enum { MOST_SECONDS = 120, NOT_FOUND = 127 };

/* Outside a UTF-8 locale it refuses names beyond ASCII, and without a passphrase it keeps asking for one. */
#define BSDTAR(action) "cd \"$TMPDIR\" && export LC_ALL=C.UTF-8 && " action " --passphrase none -f \"$0\" -- \"$@\""

static char *run_bsdtar(const char *script, const char *path, const string_list *members)
{
    char *own[] = {need(realpath(path, NULL)), NULL};
    string_list words = {0};
    for (const char *const *word = (const char *[]){"/bin/sh", "-c", script, own[0], NULL}; *word; word++)
        string_list_add(&words, format_string("%s", *word));
    for (size_t i = 0; members && i < members->count; i++) {
        text pattern = {0};
        for (const char *at = members->items[i]; *at; at++)
            text_print(&pattern, strchr("*?[\\^$", *at) ? "\\%c" : "%c", *at);
        string_list_add(&words, pattern.bytes);
    }
    static process child;
    enter_sandbox(own, false);
    int cause = start_process(&child, words.items, false);
    if (cause)
        exit(complain("cannot run bsdtar: %s", strerror(cause)));
    bool ended = run_to_end(&child, "", 0, now() + (double)MOST_SECONDS);
    span said = first_line_of(span_of_text(&child.said[STREAM_ERR]));
    string_list_free(&words);
    free(own[0]);
    if (!ended || workspace_bytes() > MOST_BYTES)
        return format_string("it does not unpack within %d MiB and %d s", MOST_MIB, MOST_SECONDS);
    if (WEXITSTATUS(child.status) == NOT_FOUND)
        return format_string("this machine lacks bsdtar. Install it (on Debian: libarchive-tools)");
    return child.status ? format_string("it is damaged or locked (%.*s)", (int)span_size(said), said.start) : NULL;
}

/* bsdtar writes a name on each line, with the escapes that printf reads. */
char *list_archive(const char *path, string_list *members)
{
    static const char script[] = BSDTAR(">escaped bsdtar -t") //
        " && sed -E 's,^([.]?/)*,,; s,^([^/]*/[^/]*/).*,\\1,; s,%,%%,g' escaped | LC_ALL=C sort -u |"
        " while IFS= read -r name; do printf -- \"$name\\0\"; done >names";
    open_workspace();
    char *trouble = run_bsdtar(script, path, NULL), *names = join_path(workspace_folder(), "names"), *name = NULL;
    FILE *listing = trouble ? NULL : need(fopen(names, "r"));
    for (size_t room = 0; listing && getdelim(&name, &room, '\0', listing) > 0;)
        string_list_add(members, format_string("%s", name));
    if (listing)
        fclose(listing);
    close_workspace();
    free(name);
    free(names);
    return trouble;
}

char *unpack_archive(const char *path, const string_list *members)
{
    return run_bsdtar(BSDTAR("mkdir " UNPACKED " && bsdtar -xoC " UNPACKED " --no-same-permissions"), path, members);
}
