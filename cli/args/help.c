/* --help. */
#include "args/arguments.h"

#include <string.h>

enum { WIDTH = 80, HELP_COLUMN = 26 };

const char input_help[] =
    "INPUT is files, - or nothing for standard input, or the case itself. A case is a list, n and "
    "x: LeetCode's three lines, [1,2,3] 3 1, root = [1,2,3], x = 1, JSON, a table with a header, or a call of "
    "btreeGameWinningMove. Text around the cases is passed over.";

const char exit_help[] = "Exit 0 means done, whether the answer is true or false; 1, that validate or test found a "
                         "fault; 2, bad usage, unreadable input, or a failed read, write or allocation.";

static void print_paragraph(const char *words)
{
    print("\n");
    while (strlen(words) > WIDTH) {
        int length = WIDTH;
        while (words[length] != ' ')
            length--;
        print("%.*s\n", length, words);
        words += length + 1;
    }
    print("%s\n", words);
}

char *option_usage(const option_spec *spec)
{
    return format_string("%s%s%s%s%s", spec->letter, *spec->letter && *spec->name ? ", " : "", spec->name,
                         *spec->value ? " " : "", spec->value);
}

static void print_options(option_set options)
{
    print("\nOptions:\n");
    for (const option_spec *spec; (spec = pop_option(&options));) {
        char *usage = option_usage(spec);
        if (strlen(usage) + 4 > HELP_COLUMN)
            print("  %s\n%*s%s\n", usage, HELP_COLUMN, "", spec->help);
        else
            print("  %-*s%s\n", HELP_COLUMN - 2, usage, spec->help);
        free(usage);
    }
}

void print_help(const command_spec *command)
{
    if (command) {
        print("Usage: treeduel %s [OPTIONS]%s%s\n", command->name, *command->operands ? " " : "", command->operands);
        print_paragraph(command->details);
        char *more = command->more_details ? command->more_details() : NULL;
        if (more)
            print_paragraph(more);
        free(more);
    } else {
        print("Usage: treeduel COMMAND [OPTIONS] [INPUT]\n\n"
              "Solves the Binary Tree Coloring Game (LeetCode 1145).\n\nCommands:\n");
        FOR_EACH_COMMAND (each)
            print("  %-10s%s\n", each->name, each->summary);
    }
    if (!command || strstr(command->operands, "INPUT"))
        print_paragraph(input_help);
    print_options(options_of(command));
    if (!command)
        print_paragraph(exit_help);
    print("\nExample:\n  %s\n", (command ? command : commands[0])->example);
    if (!command)
        print("\n'treeduel COMMAND --help' tells more.\n");
}
