#include "validate/judge.h"

#include "args/arguments.h"
#include "io/files.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Packages spell a flag in many ways: max_n=50, maxn=50, --max_n 50, max_n 50, MAX-N=50. */
static bool is_named(const char *argument, const char *name)
{
    for (; *argument && *argument != '='; argument++)
        if (*argument != '-' && *argument != '_' && tolower((unsigned char)*argument) != *name++)
            return false;
    return *name == '\0';
}

/* Only a file, a path or a list is taken for input. */
static bool is_input(const char *operand)
{
    bool assigns = *operand == '-' || strchr(operand, '=');
    return strcmp(operand, "-") == 0 || *operand == '[' || access(operand, F_OK) == 0 ||
           (!assigns && (strchr(operand, '/') || isalpha((unsigned char)*extension_of(operand))));
}

/* Takes one argument, and moves past its value if that is a word of its own. Returns false for an unknown one. */
static bool take_known(arguments *args, judge *asking, char ***at)
{
    const char *word = **at, *equals = strchr(word, '='), *limit = NULL, *unused = NULL;
    const struct {
        const char *name, **value;
    } known[] = {{"maxn", &limit},
                 {"nmax", &limit},
                 {"testoverviewlogfilename", &asking->overview},
                 {"testmarkupfilename", &asking->markup},
                 {"testset", &unused},
                 {"group", &unused},
                 {"testcase", &unused},
                 {"testcasefilename", &unused}};
    for (size_t i = 0; i < sizeof known / sizeof *known && access(word, F_OK) != 0; i++) {
        if (!is_named(word, known[i].name))
            continue;
        *known[i].value = equals ? equals + 1 : *++*at;
        if (!*known[i].value)
            usage_error(args, "option '%s' needs a value", quote(word).text);
        if (limit)
            set_option(args, OPT_MAX_N, limit);
        return true;
    }
    return false;
}

judge take_judge_arguments(arguments *args)
{
    bool kattis = strcmp(args->option[OPT_JUDGE].text, "kattis") == 0;
    judge asking = {.valid = kattis ? 42 : 0, .invalid = kattis ? 43 : 3, .overview = "", .markup = ""};
    args->operand_count = 0;
    for (char **at = args->operands; *at; at++) {
        if (take_known(args, &asking, &at))
            continue;
        if (is_input(*at) || (args->operand_count > 0 && *args->operands[0] == '['))
            args->operands[args->operand_count++] = *at;
        else
            note_at("<arguments>", 0, 0, "'%s' is no file and no limit on n, and is ignored", quote(*at).text);
    }
    args->operands[args->operand_count] = NULL;
    return asking;
}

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

static td_status check_text(const text *found, uint32_t max_n, td_verdict *right, td_error *error)
{
    const td_read_options in_level_order = {.layout = TD_LAYOUT_LEVEL};
    td_reader *reader = NULL;
    must(td_reader_from_text(found->bytes, found->size, &in_level_order, &reader, NULL));
    td_status status = td_read_audit(reader, max_n, error);
    td_reader_free(reader);
    if (status != TD_OK)
        return status;

    td_case only;
    text exact = {0};
    must(td_reader_from_text(found->bytes, found->size, &in_level_order, &reader, NULL));
    must(td_read_case(reader, &only, NULL));
    must(td_solve(only.tree, only.x, right, NULL));
    text_add_case(&exact, &only);
    status = compare(found, &exact, error);
    text_free(&exact);
    td_tree_free(only.tree);
    td_reader_free(reader);
    return status;
}

/* Takes the content over. */
static void write_for_testlib(const char *name, char *content)
{
    int standard = strcmp(name, "stdout") == 0 ? STDOUT_FILENO : strcmp(name, "stderr") == 0 ? STDERR_FILENO : -1;
    bool written =
        standard < 0 ? replace_file(name, content, strlen(content)) : write_all(standard, content, strlen(content));
    free(content);
    if (!written)
        exit(complain("cannot write %s: %s", name, strerror(errno)));
}

static char *overview_of(uint32_t n, uint32_t x, uint32_t most_n)
{
    return format_string("\"n\":%s%s\n\"x\":%s%s\n"
                         "constant-bounds \"n\": 1 %" PRIu32 "\nconstant-bounds \"x\": 1 %" PRIu32 "\n"
                         "variable \"n\"\nvariable \"x\"\n",
                         n == 1 ? " min-value-hit" : "", n == most_n ? " max-value-hit" : "",
                         x == 1 ? " min-value-hit" : "", x == n ? " max-value-hit" : "", most_n, n);
}

td_status judge_case(const judge *asking, input *from, uint32_t max_n, td_verdict *right, td_error *error)
{
    /* No valid case is this long, and the slack lets a case that is merely too large be told so. */
    size_t most = (size_t)max_n * sizeof "1000000000,null" + (1 << 20);
    from->takes_x = false; /* no message may suggest -x, which does not go with --judge */
    if (from->descriptor >= 0 && !read_all(from->descriptor, &from->whole, most)) {
        from->cause = errno;
        *error = (td_error){.code = TD_ERROR_READ};
    } else if (from->whole.size > most) {
        *error = (td_error){TD_ERROR_LIMIT, 1, 1, .message = "the input is too long for a case within --max-n"};
    } else if (check_text(&from->whole, max_n, right, error) == TD_OK) {
        if (*asking->overview)
            write_for_testlib(asking->overview, overview_of(right->n, (uint32_t)right->x, (max_n - 1) | 1));
        if (*asking->markup) /* a header, and the input, which has nothing to escape and no cases to mark */
            write_for_testlib(asking->markup, format_string("MU\xF3\x01%s", from->whole.bytes));
        return TD_OK;
    }
    return error->code;
}
