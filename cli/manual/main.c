/* Run by the build: writes the man page and the completions from the command table. */
#include "args/arguments.h"
#include "io/embedded.h"

#include <string.h>

/* Holds a new string until the program ends. */
static const char *kept(char *string)
{
    static string_list all;
    string_list_add(&all, string);
    return string;
}

static const char *replaced(const char *words, char from, const char *to)
{
    text result = {0};
    for (text_clear(&result); *words; words++)
        text_add(&result, *words == from ? to : words, *words == from ? strlen(to) : 1);
    return kept(result.bytes);
}

/* For the inside of single quotes, in zsh and fish. */
static const char *in_quotes(const char *words)
{
    return replaced(words, '\'', "'\\''");
}

/* Parted by spaces. NULL if the value is free. */
static const char *choices_of(const option_spec *spec)
{
    if (spec->kind == VALUE_CHOICE)
        return replaced(spec->value, '|', " ");
    text names = {0};
    for (uint32_t i = 0; spec == &option_table[OPT_LANG] && td_language(i); i++)
        text_print(&names, "%s ", td_language(i));
    for (const embedded_file *file = language_files; spec == &option_table[OPT_LANGUAGE] && file->name; file++)
        if (strstr(file->name, "/build.sh"))
            text_print(&names, "%.*s ", (int)strcspn(file->name, "/"), file->name);
    return kept(names.bytes);
}

static void print_roff(const char *before, const char *words)
{
    print("%s%s\n", before, replaced(replaced(words, '-', "\\-"), '\'', "\\(aq"));
}

static void print_man_options(option_set options)
{
    for (const option_spec *spec; (spec = pop_option(&options));) {
        print_roff(".TP\n.B ", kept(option_usage(spec)));
        print_roff("", spec->help);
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
        if (command->more_details)
            print_roff(".PP\n", kept(command->more_details()));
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

static const char *flags_of(const option_spec *spec, const char *between)
{
    return kept(format_string("%s%s%s", spec->letter, *spec->letter && *spec->name ? between : "", spec->name));
}

static void print_bash_options(option_set options)
{
    for (const option_spec *spec; (spec = pop_option(&options));)
        print("%s ", flags_of(spec, " "));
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
        if (choices_of(spec))
            print("    %s) words='%s' ;;\n", flags_of(spec, " | "), choices_of(spec));
        else if (spec->kind != VALUE_NONE)
            print("    %s) return ;;\n", flags_of(spec, " | "));
    }
    print("    *)\n        [[ $COMP_CWORD -eq 1 || $word == -* ]] || return\n        case ${COMP_WORDS[1]} in\n");
    FOR_EACH_COMMAND (command) {
        print("        %s) ((COMP_CWORD == 1)) && words=%s || words='", command->name, command->name);
        print_bash_options(options_of(command));
        print("' ;;\n");
    }
    print("        *) words='");
    print_bash_options(COMMON_OPTIONS);
    FOR_EACH_COMMAND (command)
        print(" %s", command->name);
    print("' ;;\n        esac\n        ;;\n    esac\n"
          "    while read -r word; do COMPREPLY+=(\"$lead$word\"); done < <(compgen -W \"$words\" -- \"$word\")\n}\n"
          "complete -o default -F _treeduel treeduel\n");
}

static void print_zsh_options(option_set options)
{
    print("_arguments -S");
    for (const option_spec *spec; (spec = pop_option(&options));) {
        print(*spec->letter && *spec->name ? " \\\n        {%s%s}" : " \\\n        %s%s", flags_of(spec, ","),
              *spec->name && spec->kind != VALUE_NONE ? "=" : "");
        print("'[%s]", in_quotes(spec->help));
        if (choices_of(spec))
            print(":%s:(%s)", spec->name + 2, choices_of(spec));
        else if (spec->kind != VALUE_NONE)
            print(":%s:%s", spec->value, spec->kind == VALUE_PATH ? "_files" : " ");
        print("'");
    }
}

static void print_zsh(void)
{
    print("#compdef treeduel\nif (( CURRENT == 2 )); then\n    ");
    print_zsh_options(COMMON_OPTIONS);
    print(" \\\n        '1:command:((");
    FOR_EACH_COMMAND (command)
        print("%s\\:\"%s\" ", command->name, in_quotes(command->summary));
    print("))'\n    return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in\n");
    FOR_EACH_COMMAND (command) {
        print("%s)\n    ", command->name);
        print_zsh_options(options_of(command));
        print("%s ;;\n", *command->operands ? " \\\n        '*:file:_files'" : "");
    }
    print("esac\n");
}

static void print_fish_options(const char *command, option_set options)
{
    for (const option_spec *spec; (spec = pop_option(&options));) {
        print("complete -c treeduel -n '%s %s' -d '%s'", *command ? "__fish_seen_subcommand_from" : "true", command,
              in_quotes(spec->help));
        if (*spec->letter)
            print(" -s %s", spec->letter + 1);
        if (*spec->name)
            print(" -l %s", spec->name + 2);
        if (spec->kind != VALUE_NONE)
            print(spec->kind == VALUE_PATH ? " -r" : " -x");
        if (choices_of(spec))
            print(" -a '%s'", choices_of(spec));
        print("\n");
    }
}

static void print_fish(void)
{
    print("# Completion of treeduel for fish.\n");
    print_fish_options("", COMMON_OPTIONS);
    FOR_EACH_COMMAND (command) {
        print("complete -c treeduel -n __fish_use_subcommand -f -a %s -d '%s'\n", command->name,
              in_quotes(command->summary));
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
