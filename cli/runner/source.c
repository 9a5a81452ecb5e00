#include "runner/source.h"

#include "files.h"
#include "output.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_SOURCE = 16 * 1024 * 1024 };

static bool starts_with(const char *at, const char *start)
{
    return strncmp(at, start, strlen(start)) == 0;
}

int read_source(const char *path, text *source)
{
    int descriptor = open(path, O_RDONLY);
    int result = descriptor >= 0 && read_all(descriptor, source, LARGEST_SOURCE)
                     ? 0
                     : complain("cannot read %s: %s", path, strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    if (result != 0)
        return result;
    if (source->size > LARGEST_SOURCE || strlen(source->bytes) < source->size)
        return complain("%s is not source text of at most 16 MiB; if it is UTF-16, save it as UTF-8", path);

    char *to = source->bytes;
    for (const char *from = to + (starts_with(to, "\xEF\xBB\xBF") ? 3 : 0); *from;) {
        bool no_break = starts_with(from, "\xC2\xA0");
        *to++ = (char)(no_break ? ' ' : *from);
        from += 1 + no_break;
    }
    *to = '\0';
    source->size = (size_t)(to - source->bytes);
    return 0;
}

static bool is_word_byte(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* Passes spaces and comments. */
static char *skip_blank(char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n");
        if (starts_with(at, "//")) {
            at += strcspn(at, "\n");
        } else if (starts_with(at, "/*")) {
            char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            return at;
        }
    }
}

/* From one word, literal or mark to the next. */
static char *next_token(char *at)
{
    char first = *at++;
    if (first == '"' || first == '\'') {
        while (*at && *at != first && *at != '\n')
            at += 1 + (*at == '\\' && at[1]);
        at += *at == first;
    }
    while (is_word_byte(first) && is_word_byte(*at))
        at++;
    return skip_blank(at);
}

static bool is_word(const char *at, const char *word)
{
    return starts_with(at, word) && !is_word_byte(at[strlen(word)]);
}

bool defines_tree_node(const text *source)
{
    for (char *at = skip_blank(source->bytes); *at; at = next_token(at)) {
        if (!is_word(at, "struct") && !is_word(at, "class"))
            continue;
        char *name = next_token(at);
        if (is_word(name, "TreeNode") && (*next_token(name) == '{' || is_word(next_token(name), "final")))
            return true;
    }
    return false;
}

void untie_from_file_name(text *source)
{
    int depth = 0;
    for (char *at = skip_blank(source->bytes); *at; at = next_token(at)) {
        depth += (*at == '{') - (*at == '}');
        if (depth == 0 && is_word(at, "public"))
            memset(at, ' ', strlen("public"));
        if (depth == 0 && is_word(at, "package") && at[strcspn(at, ";\n")] == ';')
            memset(at, ' ', strcspn(at, ";") + 1);
    }
}
