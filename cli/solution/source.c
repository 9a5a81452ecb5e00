/* A solution's file as text. */
#include "solution/solution.h"

#include "io/files.h"
#include "io/harmless.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define OTHER_LANGUAGE "^%%(bash|sh|shell|script|html|javascript|js|latex|markdown|sql)"

enum { LARGEST_SOURCE = 16 * 1024 * 1024 };

/* Appends as much as can be decoded. Returns whether that was all. */
static bool add_utf16(text *to, const char *encoding, char *bytes, size_t size)
{
    iconv_t decoder = iconv_open("UTF-8", encoding);
    size_t room = 2 * size;
    char *decoded = need(malloc(room + 1)), *end = decoded;
    if ((intptr_t)decoder != -1) {
        iconv(decoder, &bytes, &size, &end, &room);
        iconv_close(decoder);
    }
    text_add(to, decoded, (size_t)(end - decoded));
    free(decoded);
    return size == 0;
}

/* Appends the JSON string that opens at `at`. Returns its closing quote, or the end. */
static const char *add_string(text *to, const char *at)
{
    static const char escapes[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    for (at++; *at && *at != '"'; at++) {
        if (starts_with(at, "\\u") && strspn(at + 2, "0123456789abcdefABCDEF") >= 4) {
            long unit = strtol((char[]){at[2], at[3], at[4], at[5], '\0'}, NULL, 16);
            if (!add_utf16(to, "UTF-16BE", (char[]){(char)(unit >> 8), (char)unit}, 2))
                text_add(to, "?", 1); /* half an emoji */
            at += 5;
        } else {
            const char *escape = *at == '\\' && at[1] ? strchr(escapes, *++at) : NULL;
            text_add(to, escape ? meanings + (escape - escapes) : at, 1);
        }
    }
    return at;
}

/* A cell is an object at the third level, whose keys come in any order. Returns whether the JSON was whole. */
static bool add_code_cells(text *code, const char *json)
{
    text string = {0}, cell = {0};
    const char *key = "", *type = NULL;
    long depth = 0;
    for (const char *at = json; *at; at += *at != '\0') {
        if (*at == '"') {
            const char *start = at;
            text_clear(&string);
            at = add_string(&string, at);
            if (depth == 3 && *at && at[1 + strspn(at + 1, " \t\r\n")] == ':')
                key = start;
            else if (starts_with(key, "\"source\""))
                text_add(&cell, string.bytes, string.size);
            else if (starts_with(key, "\"cell_type\""))
                type = start;
        }
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (*at == '}' && depth == 2) {
            if (type && starts_with(type, "\"code\"") && cell.size > 0 && !matches(OTHER_LANGUAGE, span_of_text(&cell)))
                text_print(code, "%s%s", cell.bytes, cell.bytes[cell.size - 1] == '\n' ? "" : "\n");
            text_clear(&cell);
            key = "";
        }
    }
    text_free(&string);
    text_free(&cell);
    return type && depth == 0;
}

const char *read_source(const char *path, text *source)
{
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    int cause = descriptor >= 0 && read_all(descriptor, source, LARGEST_SOURCE) ? 0 : errno;
    if (descriptor >= 0)
        close(descriptor);
    if (cause)
        return strerror(cause);
    text saved = *source;
    bool is_text = saved.size <= LARGEST_SOURCE;
    if (starts_with(saved.bytes, "\xFF\xFE") || starts_with(saved.bytes, "\xFE\xFF")) {
        *source = (text){0};
        is_text &= add_utf16(source, "UTF-16", saved.bytes, saved.size);
        text_free(&saved);
    }
    if (!is_text || strlen(source->bytes) < source->size)
        return "it is not source text of at most 16 MiB, in UTF-8 or in UTF-16 with its mark";
    if (strcasecmp(spelling_of(path).text, "ipynb") == 0) {
        saved = *source;
        *source = (text){0};
        text_add(source, "", 0);
        is_text = add_code_cells(source, saved.bytes);
        text_free(&saved);
    }
    if (!is_text)
        return "it is not a whole Jupyter notebook";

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
