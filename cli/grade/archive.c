#include "grade/archive.h"

#include "io/pattern.h"
#include "solution/process.h"
#include "solution/sandbox.h"
#include "solution/workspace.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

enum { MOST_SECONDS = 120, NOT_FOUND = 127 };

bool is_archive(const char *name)
{
    return matches("\\.([Zz][Ii][Pp]|7z|rar|tar|tgz|tar\\.gz)$", span_of(name));
}

/* Outside a UTF-8 locale it refuses names beyond ASCII, and without a passphrase it keeps asking for one. */
#define BSDTAR(action) "cd \"$TMPDIR\" && export LC_ALL=C.UTF-8 && " action " --passphrase none -f \"$0\" -- \"$@\""

static char *run_bsdtar(const char *script, const char *path, bool in_sandbox, const string_list *members)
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
    if (in_sandbox)
        enter_sandbox(own, false);
    process child = {0};
    int cause = start_process(&child, words.items, false);
    if (cause)
        exit(complain("cannot run bsdtar: %s", strerror(cause)));
    bool ended = run_to_end(&child, "", 0, now() + MOST_SECONDS);
    span said = first_line_of(span_of_text(&child.said[STREAM_ERR]));
    char *trouble = NULL;
    if (!ended || workspace_bytes() > MOST_BYTES)
        trouble = format_string("it does not unpack within %d MiB and %d s", MOST_MIB, MOST_SECONDS);
    else if (WEXITSTATUS(child.status) == NOT_FOUND)
        trouble = format_string("this machine lacks bsdtar. Install it (on Debian: libarchive-tools)");
    else if (child.status != 0)
        trouble = format_string("it is damaged or locked (%.*s)", (int)span_size(said), said.start);
    if (in_sandbox)
        leave_sandbox();
    free_process(&child);
    string_list_free(&words);
    free(own[0]);
    return trouble;
}

/* bsdtar writes a name on each line, with the escapes of C. */
char *list_archive(const char *path, bool in_sandbox, string_list *members)
{
    static const char escapes[] = "abfnrtv\\", meanings[] = "\a\b\f\n\r\t\v\\";
    char *trouble = run_bsdtar(BSDTAR("exec >names bsdtar -t"), path, in_sandbox, NULL);
    char *names = join_path(workspace_folder(), "names"), *line = NULL;
    FILE *listing = trouble ? NULL : need(fopen(names, "r"));
    for (size_t room = 0; listing && getline(&line, &room, listing) > 0;) {
        text name = {0};
        for (const char *at = line; *at && *at != '\n'; at++) {
            char byte = *at;
            if (byte == '\\' && strspn(++at, "01234567") >= 3) {
                byte = (char)strtol((char[]){at[0], at[1], at[2], '\0'}, NULL, 8);
                at += 2;
            } else if (byte == '\\' && strchr(escapes, *at)) {
                byte = meanings[strchr(escapes, *at) - escapes];
            }
            text_add(&name, &byte, 1);
        }
        string_list_add(members, format_string("%s", find_match("^(\\.?/)*", span_of_text(&name)).end));
        text_free(&name);
    }
    if (listing)
        fclose(listing);
    free(line);
    free(names);
    return trouble;
}

char *unpack_archive(const char *path, bool in_sandbox, const string_list *members)
{
    return run_bsdtar(BSDTAR("mkdir " UNPACKED " && exec bsdtar -xoC " UNPACKED " --no-same-permissions"), path,
                      in_sandbox, members);
}
