#include "validate/judge.h"

#include "args/arguments.h"
#include "io/files.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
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
    judge asking = {.valid = kattis ? 42 : 0, .invalid = kattis ? 43 : 3};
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

static int write_judge_file(const char *name, const text *content)
{
    if (!name || !*name)
        return 0;
    int standard = strcmp(name, "stdout") == 0 ? STDOUT_FILENO : strcmp(name, "stderr") == 0 ? STDERR_FILENO : -1;
    bool written = standard < 0 ? replace_file(name, content->bytes, content->size)
                                : write_all(standard, content->bytes, content->size);
    return written ? 0 : complain("cannot write %s: %s", name, strerror(errno));
}

int write_judge_files(const judge *asking, const td_case *valid, uint32_t max_n)
{
    uint32_t n = td_tree_size(valid->tree), x = (uint32_t)valid->x, most_n = (max_n - 1) | 1;
    text overview = {0}, markup = {0};
    text_print(&overview, "\"n\":%s%s\n", n == 1 ? " min-value-hit" : "", n == most_n ? " max-value-hit" : "");
    text_print(&overview, "\"x\":%s%s\n", x == 1 ? " min-value-hit" : "", x == n ? " max-value-hit" : "");
    text_print(&overview, "constant-bounds \"n\": 1 %" PRIu32 "\nconstant-bounds \"x\": 1 %" PRIu32 "\n", most_n, n);
    text_print(&overview, "variable \"n\"\nvariable \"x\"\n");
    if (asking->markup) {
        text_print(&markup, "MU\xF3\x01"); /* then the input, which has nothing to escape and no cases to mark */
        text_add_case(&markup, valid);
    }
    int result = write_judge_file(asking->overview, &overview);
    result = result ? result : write_judge_file(asking->markup, &markup);
    text_free(&overview);
    text_free(&markup);
    return result;
}
