#include "solution/messages.h"

#include "io/harmless.h"
#include "io/progress.h"
#include "solution/workspace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COPY COPY_NAME "\\.[a-z]+"

static void add_line(text *to, span line, const char *file)
{
    const char *folder = workspace_folder();
    size_t size = strlen(folder);
    for (const char *at = line.start; at < line.end;) {
        const char *name = strncmp(at, "./", 2) == 0 ? at + 2 : at;
        span copy = strncmp(name, COPY_NAME ".", sizeof COPY_NAME) == 0 ? find_match("^" COPY, (span){name, line.end})
                                                                        : (span){0};
        if (strncmp(at, folder, size) == 0) {
            at += size + (at[size] == '/');
        } else if (copy.start) {
            text_print(to, "%s", file);
            at = copy.end;
        } else {
            text_add(to, at++, 1);
        }
    }
    text_add(to, "\n", 1);
}

void add_messages(text *to, const text *said, const char *file)
{
    static const char about_driver[] =
        "([Dd]river|prelude)\\.[a-z]+[:(]|<command-line>|TREEDUEL_| in (__libc_start|_start )|"
        " at (TreeduelDriver|System\\.(Reflection|Threading))";
    span all = span_of_text(said);
    bool in_driver = false;
    text_add(to, "", 0);
    for (span line = first_line_of(all); line.start < all.end; line = line_after(line, all)) {
        bool quotes_code = in_driver && matches("^ *[0-9]* +[|]( |$)", line);
        in_driver = quotes_code || matches(about_driver, line);
        if (!in_driver)
            add_line(to, line, file);
    }
}

size_t blamed_line(span message)
{
    span number = find_group(COPY "(:|[(]|\", line | on line )([0-9]+)", message);
    return number.start && !matches("(warning|[a-z]Warning|note): ", message) ? strtoul(number.start, NULL, 10) : 0;
}

static bool write_message(void *context, const char *bytes, size_t size)
{
    (void)context;
    progress_stop();
    return fwrite(bytes, 1, size, stderr) == size;
}

td_sink message_sink(void)
{
    return (td_sink){write_message, NULL};
}

void show_messages(const text *messages)
{
    flush_output();
    write_harmless(message_sink(), messages->bytes, messages->size < MOST_MESSAGE ? messages->size : MOST_MESSAGE,
                   "\n\t");
    if (messages->size > MOST_MESSAGE)
        fputs("...\n", stderr);
}
