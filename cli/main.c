/* Parses the command line by the tables of commands and options, and runs the command. */
#include "args/arguments.h"
#include "solution/language.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

enum { OPERAND = 1, FIRST_LONG = 256 };

/* The command's option with that letter, or OPTION_COUNT. */
static int option_with_letter(const command_spec *command, int letter)
{
    int id = 0;
    while (id < OPTION_COUNT && !(command_takes(command, id) && strchr(option_table[id].letter, letter)))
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
    struct option longs[OPTION_COUNT + 1] = {0}, *entry = longs;
    char shorts[2 * OPTION_COUNT + 3] = "-:", *letters = shorts + 2;
    option_set options = options_of(command);
    for (const option_spec *spec; (spec = pop_option(&options));) {
        int id = (int)(spec - option_table), has_value = spec->kind ? required_argument : no_argument;
        if (*spec->name)
            *entry++ = (struct option){spec->name + 2, has_value, NULL, FIRST_LONG + id};
        if (*spec->letter)
            letters = stpcpy(stpcpy(letters, spec->letter + 1), spec->kind ? ":" : "");
    }
    return getopt_long(argc, argv, shorts, longs, NULL);
}

/* The option at fault may come before --json, so that is looked for ahead. */
static bool has_json(char **argv)
{
    while (*argv && strcmp(*argv, "--") != 0 && strcmp(*argv, "--json") != 0)
        argv++;
    return *argv && strcmp(*argv, "--json") == 0;
}

static void parse_arguments(int argc, char **argv, arguments *args)
{
    const char *unknown = NULL; /* the first such option; it may yet prove to be a judge's, and waits as an operand */
    while (optind < argc) {
        char *word = argv[optind];
        if (args->command && strcmp(args->command->name, "test") == 0 && has_json(argv))
            record_next_error("unreadable");
        /* A -1 is a hole in a list that the shell has split. */
        bool is_hole = args->operand_count > 0 && word[0] == '-' && isdigit((unsigned char)word[1]);
        bool is_unknown_letter =
            word[0] == '-' && word[1] && word[1] != '-' && option_with_letter(args->command, word[1]) == OPTION_COUNT;
        int found = is_hole || is_unknown_letter ? (optind++, OPERAND) : next_option(argc, argv, args->command);
        if ((is_unknown_letter && !is_hole) || (found == '?' && optopt == 0)) {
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
        /* Before a language of programming, --lang is short for --language. */
        if (found == FIRST_LONG + OPT_LANG && command_takes(args->command, OPT_LANGUAGE) && language_named(optarg))
            found = FIRST_LONG + OPT_LANGUAGE;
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

int main(int argc, char **argv)
{
    static arguments args = {.before_dashes = -1};
    args.operands = need(calloc((size_t)argc + 1, sizeof(char *)));
    parse_arguments(argc, argv, &args);
    open_output(&args);
    int status = EXIT_SUCCESS;
    if (given(&args, OPT_HELP))
        print_help(args.command);
    else if (given(&args, OPT_VERSION))
        print("treeduel %s\n", td_version());
    else if (args.command)
        status = args.command->run(&args);
    else
        usage_error(&args, "a command is needed, as in: %s", commands[0]->example);
    flush_output();
    free(args.operands);
    return status;
}
