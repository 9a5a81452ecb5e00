#include "args/arguments.h"

#include "io/output.h"
#include "io/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void usage_error(const arguments *args, const char *format, ...)
{
    text message = {0};
    va_list values;
    va_start(values, format);
    text_vprint(&message, format, values);
    va_end(values);
    complain("%s", message.bytes);
    text_free(&message);
    fprintf(stderr, "Try 'treeduel%s%s --help'.\n", args->command ? " " : "", args->command ? args->command->name : "");
    exit(EXIT_TROUBLE);
}

/* "-n" or "--count". */
static const char *option_flag(int id, char buffer[static 32])
{
    const option_spec *spec = &option_table[id];
    if (spec->name)
        snprintf(buffer, 32, "--%s", spec->name);
    else
        snprintf(buffer, 32, "-%c", spec->letter);
    return buffer;
}

void forbid_options(const arguments *args, option_set others, const char *with)
{
    char flag[32];
    for (int id = 0; id < OPTION_COUNT; id++)
        if ((others & WITH(id)) && given(args, (option_id)id))
            usage_error(args, "%s does not go with %s", option_flag(id, flag), with);
}

static uint64_t parse_choice(const arguments *args, int id, const char *value)
{
    const char *choice = option_table[id].value;
    for (uint64_t index = 0; *choice; index++) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(value) && strncmp(choice, value, length) == 0)
            return index;
        choice += length + (choice[length] == '|');
    }
    char flag[32];
    usage_error(args, "%s takes %s, not '%s'", option_flag(id, flag), option_table[id].value, quote(value).text);
}

static uint64_t parse_number(const arguments *args, int id, const char *value)
{
    const option_spec *spec = &option_table[id];
    char *end = NULL, flag[32];
    errno = 0;
    uint64_t number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)value[0]) || *end || errno || number < spec->least || number > spec->most)
        usage_error(args, "%s takes a whole number from %" PRIu64 " to the limit of %" PRIu64 ", not '%s'",
                    option_flag(id, flag), spec->least, spec->most, quote(value).text);
    return number;
}

void set_option(arguments *args, int id, const char *value)
{
    value_kind kind = option_table[id].kind;
    args->option[id].text = kind == VALUE_NONE ? "" : value;
    char flag[32];
    if (kind == VALUE_PATH && !*value) /* as from an unset variable; files below it would go into / */
        usage_error(args, "%s needs the name of a file or folder, not an empty word", option_flag(id, flag));
    if (kind == VALUE_CHOICE)
        args->option[id].number = parse_choice(args, id, value);
    if (kind == VALUE_NUMBER)
        args->option[id].number = parse_number(args, id, value);
}
