#include "args/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const option_spec option_table[OPTION_COUNT] = {
#define OPTION(id, ...) {.letter = __VA_ARGS__},
#include "args/options.h"
};

const option_spec *pop_option(option_set *left)
{
    const option_spec *first = *left ? &option_table[__builtin_ctzll(*left)] : NULL;
    *left &= *left - 1;
    return first;
}

void exit_with_hint(const arguments *args)
{
    fprintf(stderr, "Try 'treeduel%s%s --help'.\n", args->command ? " " : "", args->command ? args->command->name : "");
    exit(EXIT_TROUBLE);
}

static const char *flag_of(const option_spec *spec)
{
    return *spec->name ? spec->name : spec->letter;
}

void forbid_options(const arguments *args, option_set others, const char *with)
{
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if ((others & WITH(id)) && given(args, id))
            usage_error(args, "%s does not go with %s", flag_of(&option_table[id]), with);
}

static uint64_t parse_choice(const arguments *args, const option_spec *spec, const char *value)
{
    const char *choice = spec->value;
    for (uint64_t index = 0; *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(value) && strncmp(choice, value, length) == 0)
            return index;
        choice += length + (choice[length] == '|');
    }
    usage_error(args, "%s takes %s, not '%s'", flag_of(spec), spec->value, quote(value).text);
}

static uint64_t parse_number(const arguments *args, const option_spec *spec, const char *value)
{
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)value[0]) || *end || errno || number < spec->least || number > spec->most)
        usage_error(args, "%s takes a whole number from %" PRIu64 " to the limit of %" PRIu64 ", not '%s'",
                    flag_of(spec), spec->least, spec->most, quote(value).text);
    return number;
}

void set_option(arguments *args, int id, const char *value)
{
    const option_spec *spec = &option_table[id];
    args->option[id].text = spec->kind == VALUE_NONE ? "" : value;
    if (spec->kind == VALUE_PATH && !*value) /* as from an unset variable; files below it would go into / */
        usage_error(args, "%s needs the name of a file or folder, not an empty word", flag_of(spec));
    if (spec->kind == VALUE_CHOICE)
        args->option[id].number = parse_choice(args, spec, value);
    if (spec->kind == VALUE_NUMBER)
        args->option[id].number = parse_number(args, spec, value);
}
