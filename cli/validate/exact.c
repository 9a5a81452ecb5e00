#include "validate/exact.h"

#include "io/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static quoted describe_byte(const text *of, size_t at)
{
    static const struct {
        const char *bytes, *name;
    } unseen[] = {{"\n", "a newline"},
                  {"\r", "a carriage return"},
                  {"\xEF\xBB\xBF", "a byte-order mark"},
                  {"\xFF\xFE", "UTF-16"},
                  {"\xFE\xFF", "UTF-16"}};
    if (at == of->size || of->bytes[at] == '\0')
        return quote(at == of->size ? "the end of the input" : "a zero byte");
    for (size_t i = 0; i < sizeof unseen / sizeof *unseen; i++)
        if (strncmp(of->bytes + at, unseen[i].bytes, strlen(unseen[i].bytes)) == 0)
            return quote(unseen[i].name);
    const char in_quotes[] = {'\'', of->bytes[at], '\'', '\0'};
    return quote(in_quotes);
}

/* The text must equal the case written out afresh, so there is no second parser. */
static td_status compare(const text *found, const text *exact, td_error *error)
{
    size_t at = 0;
    *error = (td_error){.code = TD_ERROR_SYNTAX, .line = 1, .column = 1};
    for (; at < found->size && at < exact->size && found->bytes[at] == exact->bytes[at]; at++) {
        error->line += found->bytes[at] == '\n';
        error->column = found->bytes[at] == '\n' ? 1 : error->column + 1;
    }
    snprintf(error->message, sizeof error->message,
             "expected %s, not %s: a judge takes exactly one three-line case, with no spaces, null for holes, "
             "no trailing holes, LF line ends and a final newline",
             describe_byte(exact, at).text, describe_byte(found, at).text);
    return at == found->size && at == exact->size ? TD_OK : error->code;
}

static td_status check_text(const text *found, uint32_t max_n, td_case *only, td_error *error)
{
    const td_read_options in_level_order = {.layout = TD_LAYOUT_LEVEL};
    td_reader *reader = NULL;
    must(td_reader_from_text(found->bytes, found->size, &in_level_order, &reader, NULL));
    td_status status = td_read_audit(reader, max_n, error);
    td_reader_free(reader);
    if (status != TD_OK)
        return status;

    text exact = {0};
    must(td_reader_from_text(found->bytes, found->size, &in_level_order, &reader, NULL));
    must(td_read_case(reader, only, NULL));
    text_add_case(&exact, only);
    status = compare(found, &exact, error);
    text_free(&exact);
    if (status != TD_OK)
        td_tree_free(only->tree);
    td_reader_free(reader);
    return status;
}

td_status check_exact_case(input *from, uint32_t max_n, td_case *only, td_error *error)
{
    if (from->descriptor < 0)
        return check_text(&from->operands, max_n, only, error);
    /* No valid case is this long, and the slack lets a case that is merely too large be told so. */
    size_t most = (size_t)max_n * sizeof "1000000000,null" + (1 << 20);
    text found = {0};
    td_status status = TD_OK;
    if (!read_all(from->descriptor, &found, most)) {
        from->cause = errno;
        *error = (td_error){.code = status = TD_ERROR_READ};
    } else if (found.size > most) {
        *error = (td_error){.code = status = TD_ERROR_LIMIT,
                            .line = 1,
                            .column = 1,
                            .message = "the input is too long for a case within --max-n"};
    } else {
        status = check_text(&found, max_n, only, error);
    }
    text_free(&found);
    return status;
}
