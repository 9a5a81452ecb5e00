#include "io/output.h"

#include "io/descriptor.h"
#include "io/harmless.h"
#include "io/progress.h"

#include <errno.h>
#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

static struct {
    char buffer[64 * 1024];
    size_t used;
    uint64_t color;
    bool is_terminal, is_utf8;
    const char *error_kind;
} output;

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static const char *locale_for(const char *category)
{
    return *setting("LC_ALL") ? setting("LC_ALL") : *setting(category) ? setting(category) : setting("LANG");
}

static bool names_utf8(const char *codeset)
{
    return strncasecmp(codeset, "utf-8", 5) == 0 || strncasecmp(codeset, "utf8", 4) == 0;
}

/* The name is asked first, since the terminal speaks UTF-8 even where that locale is not installed. */
static bool locale_is_utf8(void)
{
    const char *locale = *locale_for("LC_CTYPE") ? locale_for("LC_CTYPE") : setting("LC_MESSAGES");
    const char *dot = strchr(locale, '.');
    bool is_utf8 =
        names_utf8(dot ? dot + 1 : locale) || (setlocale(LC_CTYPE, locale) && names_utf8(nl_langinfo(CODESET)));
    setlocale(LC_CTYPE, "C"); /* text is matched as bytes everywhere else */
    return is_utf8;
}

void open_output(const arguments *args)
{
    output.color = args->option[OPT_COLOR].number;
    output.is_terminal = isatty(STDOUT_FILENO);
    output.is_utf8 = locale_is_utf8();
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a failed write, like a full disk */
}

void flush_output(void)
{
    if (output.used == 0)
        return;
    progress_pause(output.is_terminal);
    bool written = write_all(STDOUT_FILENO, output.buffer, output.used);
    int cause = errno;
    output.used = 0;
    if (!written) {
        progress_pause(true);
        if (cause != EPIPE) /* whoever closed the pipe wants no more */
            fprintf(stderr, "treeduel: error: cannot write the output: %s\n", strerror(cause));
        exit(EXIT_TROUBLE);
    }
    progress_resume();
}

void put_bytes(const char *bytes, size_t size)
{
    while (size > 0) {
        if (output.used == sizeof output.buffer)
            flush_output();
        size_t room = sizeof output.buffer - output.used, part = size < room ? size : room;
        memcpy(output.buffer + output.used, bytes, part);
        output.used += part;
        bytes += part;
        size -= part;
    }
}

void print(const char *format, ...)
{
    text line = {0};
    va_list values;
    va_start(values, format);
    text_vprint(&line, format, values);
    va_end(values);
    put_bytes(line.bytes, line.size);
    text_free(&line);
}

static bool write_output(void *context, const char *bytes, size_t size)
{
    (void)context;
    put_bytes(bytes, size);
    return true;
}

td_sink output_sink(void)
{
    return (td_sink){write_output, NULL};
}

static bool wants_color(bool is_terminal)
{
    if (output.color != COLOR_AUTO)
        return output.color == COLOR_ALWAYS;
    return is_terminal && !*setting("NO_COLOR") && strcmp(setting("TERM"), "dumb") != 0;
}

const char *locale_language(void)
{
    return output.is_utf8 ? locale_for("LC_MESSAGES") : "en";
}

td_style file_style(void)
{
    return (td_style){.unicode = output.is_utf8, .color = wants_color(false)};
}

td_style output_style(void)
{
    struct winsize window;
    bool has_width = output.is_terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0;
    return (td_style){
        .columns = has_width ? window.ws_col : 0, .unicode = output.is_utf8, .color = wants_color(output.is_terminal)};
}

static bool write_message(void *context, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, context) == size;
}

void record_next_error(const char *kind)
{
    output.error_kind = kind;
}

void print_error_record(const char *kind, const char *message)
{
    char start[64];
    output.error_kind = NULL;
    put_bytes(start, (size_t)snprintf(start, sizeof start, "{\"error\":{\"kind\":\"%s\",\"message\":", kind));
    write_json_string(output_sink(), message, strlen(message));
    put_bytes("}}\n", 3);
}

/* This must not allocate, since it also reports that memory has run out. */
int report_at(bool is_error, const char *who, uint64_t line, uint64_t column, const char *format, ...)
{
    char message[8192];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    if (is_error && output.error_kind)
        print_error_record(output.error_kind, message);
    flush_output(); /* earlier answers come first */
    progress_pause(true);
    td_sink sink = {write_message, stderr};
    write_harmless(sink, who, strlen(who), "");
    if (line)
        fprintf(stderr, ":%" PRIu64 ":%" PRIu64, line, column);
    if (wants_color(isatty(STDERR_FILENO)))
        fputs(is_error ? ": \033[1;31merror:\033[0m " : ": \033[1;36mnote:\033[0m ", stderr);
    else
        fputs(is_error ? ": error: " : ": note: ", stderr);
    write_harmless(sink, message, strlen(message), "");
    fputc('\n', stderr);
    progress_resume();
    return EXIT_TROUBLE;
}

void out_of_memory(void)
{
    complain("out of memory");
    exit(EXIT_TROUBLE);
}
