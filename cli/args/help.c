#include "args/help.h"

#include "commands/commands.h"
#include "io/output.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, HELP_COLUMN = 26 };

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

void add_option_usage(text *to, const option_spec *spec)
{
    if (spec->letter)
        text_print(to, "-%c%s", spec->letter, spec->name ? ", " : "");
    if (spec->name)
        text_print(to, "--%s", spec->name);
    if (spec->value)
        text_print(to, " %s", spec->value);
}

static void print_options(const command_spec *command)
{
    print("\nOptions:\n");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!command_takes(command, id))
            continue;
        text usage = {0};
        add_option_usage(&usage, &option_table[id]);
        if (usage.size + 4 > HELP_COLUMN)
            print("  %s\n%*s%s\n", usage.bytes, HELP_COLUMN, "", option_table[id].help);
        else
            print("  %-*s%s\n", HELP_COLUMN - 2, usage.bytes, option_table[id].help);
        text_free(&usage);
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
    print_options(command);
    if (!command)
        print_paragraph(exit_help);
    print("\nExample:\n  %s\n", (command ? command : commands[0])->example);
    if (!command)
        print("\n'treeduel COMMAND --help' tells more.\n");
}
