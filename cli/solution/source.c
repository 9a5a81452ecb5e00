#include "solution/source.h"

#include "io/files.h"
#include "io/harmless.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_SOURCE = 16 * 1024 * 1024 };

static bool starts_with(const char *at, const char *start)
{
    return start && strncmp(at, start, strlen(start)) == 0;
}

const char *read_source(const char *path, text *source)
{
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    int cause = descriptor >= 0 && read_all(descriptor, source, LARGEST_SOURCE) ? 0 : errno;
    if (descriptor >= 0)
        close(descriptor);
    if (cause)
        return strerror(cause);
    if (source->size > LARGEST_SOURCE || strlen(source->bytes) < source->size)
        return "it is not source text of at most 16 MiB; if it is UTF-16, save it as UTF-8";

    char *to = source->bytes;
    const char *end = to + source->size;
    for (const char *from = to + (starts_with(to, "\xEF\xBB\xBF") ? 3 : 0); *from;) {
        size_t size = character_size(from, (size_t)(end - from));
        if (size == 0) {
            /* The second byte of a GBK character may be a backslash, which would join two lines or start an escape. */
            from +=
                1 + (starts_with(from + 1, "\\\r") || starts_with(from + 1, "\\\n") || starts_with(from + 1, "\\u"));
            *to++ = '?';
        } else if (*from == '\r' || starts_with(from, "\xC2\xA0")) {
            char plain = *from == '\r' ? '\n' : ' ';
            from += size + starts_with(from, "\r\n");
            *to++ = plain;
        } else {
            while (size-- > 0)
                *to++ = *from++;
        }
    }
    *to = '\0';
    source->size = (size_t)(to - source->bytes);
    return NULL;
}

void blank(char *start, const char *end)
{
    for (; start < end; start++)
        *start = *start == '\n' ? '\n' : ' ';
}

/* Each of these returns the end of what starts at `at`, or NULL if no such thing starts there. */

static char *comment_end(char *at, const grammar *rules)
{
    if (starts_with(at, "<?php"))
        return at + strlen("<?php");
    if (starts_with(at, rules->line_comments[0]) || starts_with(at, rules->line_comments[1]) || starts_with(at, "#!/"))
        return at + strcspn(at, "\n");
    if (starts_with(at, "#if 0"))
        return at + (find_match("#(else|elif|endif)|$", span_of(at)).start - at);
    if (!starts_with(at, rules->block_comment[0]))
        return NULL;
    char *end = strstr(at + strlen(rules->block_comment[0]), rules->block_comment[1]);
    return end ? end + strlen(rules->block_comment[1]) : NULL;
}

/* A string, a character, or a regular expression, whose slash stands where no division can. */
static char *literal_end(char *at, char before, const grammar *rules)
{
    bool is_string = strchr(rules->quotes, *at) != NULL;
    bool is_character = *at == '\'' && at[1] && (at[1] == '\\' || at[2] == '\'');
    if (!is_string && !is_character && !(*at == '/' && strchr("(,=:[!&|?~", before)))
        return NULL;
    size_t marks = is_string && at[1] == *at && at[2] == *at ? 3 : 1;
    bool spans_lines = marks == 3 || *at == '`';
    for (char *end = at + marks; *end && (spans_lines || *end != '\n'); end += 1 + (*end == '\\' && end[1]))
        if (strncmp(end, at, marks) == 0)
            return end + marks;
    return NULL;
}

char *bare_code(const char *source, const grammar *rules)
{
    char *code = need(strdup(source)), before = ' ';
    for (char *at = code, *end; *at; at = end) {
        if ((end = comment_end(at, rules))) {
            blank(at, end);
            continue;
        }
        if ((end = literal_end(at, before, rules))) {
            memset(at, ' ', (size_t)(end - at)); /* its line ends too, which end no statement */
            *at = end[-1] = '"';
        } else {
            end = at + 1;
        }
        before = (char)(*at == ' ' ? before : *at);
    }
    return code;
}

size_t line_number(const char *source, size_t offset)
{
    size_t line = 1;
    while (offset-- > 0)
        line += source[offset] == '\n';
    return line;
}

size_t line_offset(const char *source, size_t line)
{
    size_t offset = 0;
    for (; line > 1 && source[offset]; offset++)
        line -= source[offset] == '\n';
    return offset;
}
