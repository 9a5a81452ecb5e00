#include "io/pattern.h"

#include "io/output.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GROUPS = 10, MOST_BESIDE = 160 };

bool starts_with(const char *at, const char *start)
{
    return start && strncmp(at, start, strlen(start)) == 0;
}

span span_of(const char *string)
{
    return (span){string, string + strlen(string)};
}

span span_of_text(const text *what)
{
    return what->bytes ? (span){what->bytes, what->bytes + what->size} : span_of("");
}

span first_line_of(span all)
{
    const char *end = memchr(all.start, '\n', span_size(all));
    return (span){all.start, end ? end : all.end};
}

span line_after(span line, span all)
{
    return first_line_of((span){line.end + (line.end < all.end), all.end});
}

static const regex_t *compiled(const char *pattern)
{
    static struct known {
        const char *pattern;
        regex_t regex;
        struct known *next;
    } * all;
    for (const struct known *each = all; each; each = each->next)
        if (each->pattern == pattern)
            return &each->regex;
    struct known *added = need(malloc(sizeof *added));
    *added = (struct known){.pattern = pattern, .next = all};
    all = need(regcomp(&added->regex, pattern, REG_EXTENDED) == 0 ? added : NULL);
    return &added->regex;
}

static span find(const char *pattern, span within, size_t groups)
{
    regmatch_t found[MOST_GROUPS];
    char *string = need(strndup(within.start ? within.start : "", span_size(within)));
    bool is_there = regexec(compiled(pattern), string, groups, found, 0) == 0;
    free(string);
    while (is_there && groups-- > 0)
        if (found[groups].rm_so >= 0)
            return (span){within.start + found[groups].rm_so, within.start + found[groups].rm_eo};
    return (span){NULL, NULL};
}

span find_match(const char *pattern, span within)
{
    return find(pattern, within, 1);
}

span find_group(const char *pattern, span within)
{
    return find(pattern, within, MOST_GROUPS);
}

bool is_word_byte(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

bool stands_here(span within, span word, const char *before, const char *after)
{
    span left = {word.start, word.start}, right = {word.end, word.end};
    while (*before && left.start > within.start && left.start[-1] != '\n' && span_size(left) < MOST_BESIDE)
        left.start--;
    while (*after && right.end < within.end && *right.end != '\n' && span_size(right) < MOST_BESIDE)
        right.end++;
    return (!*after || matches(after, right)) && (!*before || matches(before, left));
}

bool stands(span within, span word, const char *before, const char *after)
{
    size_t size = span_size(word);
    for (const char *at = within.start; size > 0 && at + size <= within.end; at++)
        if (*at == *word.start && memcmp(at, word.start, size) == 0 && (at == within.start || !is_word_byte(at[-1])) &&
            (at + size == within.end || !is_word_byte(at[size])) &&
            stands_here(within, (span){at, at + size}, before, after))
            return true;
    return false;
}
