/* Source text as lines of code. */
#include "solution/extract/declarations.h"

#include <string.h>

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

/* Inside brackets or after a backslash, ! and % are operators. At the top level there is also `pip install a`,
 * `a = !ls` and `a?`. */
static bool is_notebook_line(const char *code, const char *at, long depth)
{
    const char *line = at;
    while (strchr("!%", *at) && line > code && (line[-1] == ' ' || line[-1] == '\t'))
        line--;
    return depth == 0 && (line == code || (line[-1] == '\n' && (line == code + 1 || line[-2] != '\\'))) &&
           matches("^([!%]|pip install |" WORD " *= *[!%]|[[:alnum:]_.]+[?]+$)", (span){at, at + strcspn(at, "\n")});
}

char *bare_code(const char *source, const grammar *rules)
{
    char *code = need(strdup(source)), before = ' ';
    long depth = 0;
    for (char *at = code, *end; *at; at = end) {
        if ((end = comment_end(at, rules))) {
            blank(at, end);
            continue;
        }
        if (rules->has_notebooks && is_notebook_line(code, at, depth)) {
            blank(at, end = at + strcspn(at, "\n"));
            *at = NOTEBOOK_LINE;
        } else if ((end = literal_end(at, before, rules))) {
            memset(at, ' ', (size_t)(end - at)); /* its line ends too, which end no statement */
            *at = end[-1] = '"';
        } else {
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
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
