/* Run by the build: writes the man page and the completions from the command table. */
#include "args/help.h"
#include "commands/commands.h"
#include "io/embedded.h"
#include "io/output.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

/* Prints with one character replaced. */
static void print_with(const char *words, char from, const char *to)
{
    for (; *words; words++)
        put_bytes(*words == from ? to : words, *words == from ? strlen(to) : 1);
}

/* For the inside of single quotes, in zsh and fish. */
static void print_quoted(const char *words)
{
    print_with(words, '\'', "'\\''");
}

static bool has_choices(const option_spec *spec)
{
    return spec->kind == VALUE_CHOICE || spec == &option_table[OPT_LANG] || spec == &option_table[OPT_LANGUAGE];
}

static void print_choices(const option_spec *spec)
{
    if (spec->kind == VALUE_CHOICE)
        print_with(spec->value, '|', " ");
    for (uint32_t i = 0; spec == &option_table[OPT_LANG] && td_language(i); i++)
        print("%s ", td_language(i));
    for (const embedded_file *file = language_files; spec == &option_table[OPT_LANGUAGE] && file->name; file++)
        if (strstr(file->name, "/build.sh"))
            print("%.*s ", (int)strcspn(file->name, "/"), file->name);
}

static void print_roff(const char *before, const char *words)
{
    print("%s", before);
    for (; *words; words++)
        print(*words == '-' ? "\\-" : *words == '\'' ? "\\(aq" : "%c", *words);
    print("\n");
}

static void print_man_options(option_set options)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!(options & WITH(id)))
            continue;
        text usage = {0};
        add_option_usage(&usage, &option_table[id]);
        print_roff(".TP\n.B ", usage.bytes);
        print_roff("", option_table[id].help);
        text_free(&usage);
    }
}

static void print_man(void)
{
    print(".TH TREEDUEL 1 \"\" \"treeduel %s\" \"User Commands\"\n.nh\n.ad l\n", TD_VERSION);
    print(".SH NAME\ntreeduel \\- solve, explain, play and test the Binary Tree Coloring Game\n.SH SYNOPSIS\n.nf\n");
    FOR_EACH_COMMAND (command) {
        print("\\fBtreeduel %s\\fR [OPTIONS]", command->name);
        print_roff(*command->operands ? " " : "", command->operands);
    }
    print(".fi\n.SH DESCRIPTION\nRed colours node x of a binary tree, and blue another node.\n"
          "Then, red first, each in turn colours a neighbour of a node that they hold.\n"
          "The larger colour wins.\nCan blue force a win?\n");
    print_roff(".PP\n", input_help);
    print(".SH COMMANDS\n");
    FOR_EACH_COMMAND (command) {
        print(".SS %s\n", command->name);
        print_roff("", command->details);
        char *more = command->more_details ? command->more_details() : NULL;
        if (more)
            print_roff(".PP\n", more);
        free(more);
        print_man_options(command->options);
        print_roff(".PP\nExample:\n.B ", command->example);
    }
    print(".SH OPTIONS\nEvery command takes these.\n");
    print_man_options(COMMON_OPTIONS);
    print_roff(".SH EXIT STATUS\n", exit_help);
    print(
        ".SH ENVIRONMENT\n.TP\n.B NO_COLOR, TERM\nIf NO_COLOR is set or TERM is dumb, there is no colour by default.\n"
        ".TP\n.B LC_ALL, LC_CTYPE, LANG\nPictures are plain ASCII outside a UTF\\-8 locale.\n"
        ".TP\n.B LC_ALL, LC_MESSAGES, LANG\nThe first that is set chooses the language, unless \\-\\-lang does.\n"
        "It is English where there is no translation, and outside a UTF\\-8 locale.\n"
        ".TP\n.B TMPDIR\nWhere a solution is built and run.\n"
        ".TP\n.B TREEDUEL_TOOLS\nFurther folders, parted by colons, that grade's sandbox lets compilers read.\n");
}

static void print_flags(const option_spec *spec, const char *between)
{
    if (spec->letter)
        print("-%c%s", spec->letter, spec->name ? between : "");
    if (spec->name)
        print("--%s", spec->name);
}

static void print_bash_options(const command_spec *command)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (command_takes(command, id)) {
            print_flags(&option_table[id], " ");
            print(" ");
        }
    }
}

static void print_bash(void)
{
    print("# Completion of treeduel for bash.\n_treeduel() {\n"
          "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words= lead=\n"
          "    # --shape=co comes as three words, or as one if COMP_WORDBREAKS has no =.\n"
          "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    [[ $word == --*=* ]] && option=${word%%%%=*} lead=${word%%%%=*}=\n"
          "    word=${word#*=} COMPREPLY=()\n    case $option in\n");
    for (const option_spec *spec = option_table; spec < option_table + OPTION_COUNT; spec++) {
        if (spec->kind == VALUE_NONE)
            continue;
        print("    ");
        print_flags(spec, " | ");
        print(has_choices(spec) ? ") words='" : ") return");
        print_choices(spec);
        print(has_choices(spec) ? "' ;;\n" : " ;;\n");
    }
    print("    *)\n        [[ $COMP_CWORD -eq 1 || $word == -* ]] || return\n        case ${COMP_WORDS[1]} in\n");
    FOR_EACH_COMMAND (command) {
        print("        %s) ((COMP_CWORD == 1)) && words=%s || words='", command->name, command->name);
        print_bash_options(command);
        print("' ;;\n");
    }
    print("        *) words='");
    print_bash_options(NULL);
    FOR_EACH_COMMAND (command)
        print(" %s", command->name);
    print("' ;;\n        esac\n        ;;\n    esac\n"
          "    while read -r word; do COMPREPLY+=(\"$lead$word\"); done < <(compgen -W \"$words\" -- \"$word\")\n}\n"
          "complete -o default -F _treeduel treeduel\n");
}

static void print_zsh_options(const command_spec *command)
{
    print("_arguments -S");
    for (int id = 0; id < OPTION_COUNT; id++) {
        const option_spec *spec = &option_table[id];
        if (!command_takes(command, id))
            continue;
        print(" \\\n        %s", spec->letter && spec->name ? "{" : "");
        print_flags(spec, ",");
        print("%s%s'[", spec->name && spec->kind != VALUE_NONE ? "=" : "", spec->letter && spec->name ? "}" : "");
        print_quoted(spec->help);
        print("]");
        if (has_choices(spec)) {
            print(":%s:(", spec->name);
            print_choices(spec);
            print(")");
        } else if (spec->kind != VALUE_NONE) {
            print(":%s:%s", spec->value, spec->kind == VALUE_PATH ? "_files" : " ");
        }
        print("'");
    }
}

static void print_zsh(void)
{
    print("#compdef treeduel\nif (( CURRENT == 2 )); then\n    ");
    print_zsh_options(NULL);
    print(" \\\n        '1:command:((");
    FOR_EACH_COMMAND (command) {
        print("%s\\:\"", command->name);
        print_quoted(command->summary);
        print("\" ");
    }
    print("))'\n    return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in\n");
    FOR_EACH_COMMAND (command) {
        print("%s)\n    ", command->name);
        print_zsh_options(command);
        print("%s ;;\n", *command->operands ? " \\\n        '*:file:_files'" : "");
    }
    print("esac\n");
}

static void print_fish_options(const char *command, option_set options)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const option_spec *spec = &option_table[id];
        if (!(options & WITH(id)))
            continue;
        print("complete -c treeduel -n '%s %s' -d '", *command ? "__fish_seen_subcommand_from" : "true", command);
        print_quoted(spec->help);
        print("'");
        if (spec->letter)
            print(" -s %c", spec->letter);
        if (spec->name)
            print(" -l %s", spec->name);
        if (spec->kind != VALUE_NONE)
            print(spec->kind == VALUE_PATH ? " -r" : " -x");
        if (has_choices(spec)) {
            print(" -a '");
            print_choices(spec);
            print("'");
        }
        print("\n");
    }
}

static void print_fish(void)
{
    print("# Completion of treeduel for fish.\n");
    print_fish_options("", COMMON_OPTIONS);
    FOR_EACH_COMMAND (command) {
        print("complete -c treeduel -n __fish_use_subcommand -f -a %s -d '", command->name);
        print_quoted(command->summary);
        print("'\n");
        print_fish_options(command->name, command->options);
    }
}

int main(int argc, char **argv)
{
    const char *file = argc == 2 ? argv[1] : "";
    if (strcmp(file, "treeduel.1") == 0)
        print_man();
    else if (strcmp(file, "treeduel.bash") == 0)
        print_bash();
    else if (strcmp(file, "_treeduel") == 0)
        print_zsh();
    else if (strcmp(file, "treeduel.fish") == 0)
        print_fish();
    else
        return complain("name one of treeduel.1, treeduel.bash, _treeduel and treeduel.fish");
    flush_output();
    return 0;
}
