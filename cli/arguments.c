#include "arguments.h"

#include "output.h"
#include "text.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPERAND = 1, FIRST_LONG = 256 };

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

const char *option_flag(int id, char buffer[static 32])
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
    if (kind == VALUE_CHOICE)
        args->option[id].number = parse_choice(args, id, value);
    if (kind == VALUE_NUMBER)
        args->option[id].number = parse_number(args, id, value);
}

/* The command's option with that letter, or OPTION_COUNT. */
static int option_with_letter(const command_spec *command, int letter)
{
    int id = 0;
    while (id < OPTION_COUNT && (option_table[id].letter != letter || !command_takes(command, id)))
        id++;
    return id;
}

static void take_command(arguments *args, const char *name)
{
    if (strcmp(name, "help") == 0) {
        args->option[OPT_HELP].text = "";
        return;
    }
    FOR_EACH_COMMAND (command)
        if (strcmp(name, command->name) == 0)
            args->command = command;
    if (!args->command)
        usage_error(args, "unknown command '%s'%s", quote(name).text,
                    strpbrk(name, "[.=") ? "; to solve a case, put 'solve' before it" : "");
}

/* The options of the command so far. The leading "-" makes operands come back in order. */
static int next_option(int argc, char **argv, const command_spec *command)
{
    static struct option longs[OPTION_COUNT + 1];
    char shorts[2 * OPTION_COUNT + 3] = "-:", *letter = shorts + 2;
    struct option *entry = longs;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const option_spec *spec = &option_table[id];
        if (!command_takes(command, id))
            continue;
        if (spec->name)
            *entry++ = (struct option){spec->name, spec->kind ? required_argument : no_argument, NULL, FIRST_LONG + id};
        if (spec->letter)
            *letter++ = spec->letter;
        if (spec->letter && spec->kind)
            *letter++ = ':';
    }
    *entry = (struct option){0};
    return getopt_long(argc, argv, shorts, longs, NULL);
}

void parse_arguments(int argc, char **argv, arguments *args)
{
    *args = (arguments){.operands = need(calloc((size_t)argc + 1, sizeof(char *))), .before_dashes = -1};
    const char *unknown = NULL; /* the first such option; it may yet prove to be a judge's, and waits as an operand */
    while (optind < argc) {
        char *word = argv[optind];
        /* A -1 is a hole in a list that the shell has split. */
        bool is_hole = args->operand_count > 0 && word[0] == '-' && isdigit((unsigned char)word[1]);
        bool is_stranger =
            word[0] == '-' && word[1] && word[1] != '-' && option_with_letter(args->command, word[1]) == OPTION_COUNT;
        int found = is_hole || is_stranger ? (optind++, OPERAND) : next_option(argc, argv, args->command);
        if ((is_stranger && !is_hole) || (found == '?' && optopt == 0)) {
            unknown = unknown ? unknown : word;
            found = OPERAND;
            if (!command_takes(args->command, OPT_JUDGE))
                break;
        }
        if (found == -1) {
            args->before_dashes = args->operand_count;
            break;
        }
        if (found == '?')
            usage_error(args, optopt >= FIRST_LONG ? "option '%s' takes no value" : "unknown option '%s'",
                        quote(word).text);
        if (found == ':')
            usage_error(args, "option '%s' needs a value", quote(word).text);
        if (found != OPERAND)
            set_option(args, found >= FIRST_LONG ? found - FIRST_LONG : option_with_letter(args->command, found),
                       optarg);
        else if (args->command)
            args->operands[args->operand_count++] = word;
        else
            take_command(args, word);
    }
    if (unknown && !given(args, OPT_JUDGE))
        usage_error(args, "unknown option '%s'", quote(unknown).text);
    while (optind < argc)
        args->operands[args->operand_count++] = argv[optind++];
}
