/* What describes a command and its options: the one source of the parser, the help, the man page and the
 * completions. */
#ifndef CLI_ARGS_COMMAND_H
#define CLI_ARGS_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EXIT_FAULT = 1, EXIT_TROUBLE = 2 };
enum { JUDGE_MAX_N = 100 }; /* LeetCode's limit */

typedef enum option_id {
#define OPTION(id, ...) id,
#include "args/options.h"
#undef OPTION
    OPTION_COUNT
} option_id;

typedef uint64_t option_set;

#define WITH(id) ((option_set)1 << (id))
#define READING (WITH(OPT_X) | WITH(OPT_LAYOUT))
#define COMMON_OPTIONS (WITH(OPT_COLOR) | WITH(OPT_HELP) | WITH(OPT_VERSION))

typedef enum value_kind { VALUE_NONE, VALUE_CHOICE, VALUE_NUMBER, VALUE_TEXT, VALUE_PATH } value_kind;

typedef struct option_spec {
    const char *letter, *name; /* such as "-o" and "--output"; one may be "" */
    value_kind kind;
    const char *value; /* its name, or ""; for a choice, the choices, parted by | */
    const char *help;
    uint64_t least, most; /* for a number */
} option_spec;

typedef struct option_value {
    const char *text; /* NULL if the option was not given */
    uint64_t number;  /* a number's value, or a choice's index; 0 if not given */
} option_value;

typedef struct arguments {
    const struct command_spec *command; /* NULL before it is known */
    option_value option[OPTION_COUNT];
    char **operands; /* ends with NULL */
    int operand_count;
    int before_dashes; /* how many operands came before "--"; -1 without one */
} arguments;

typedef struct command_spec {
    const char *name, *operands, *summary, *details, *example;
    char *(*more_details)(void); /* NULL, or makes a further paragraph, to release with free */
    option_set options;          /* WITH(...) | ... */
    int (*run)(const arguments *args);
} command_spec;

extern const option_spec option_table[OPTION_COUNT];
extern const command_spec *const commands[]; /* ends with NULL */
extern const char input_help[], exit_help[];

#define FOR_EACH_COMMAND(each) for (const command_spec *const *row = commands, *each = *row; each; each = *++row)

/* For one command, or for all if it is NULL. */
void print_help(const command_spec *command);

/* An option as it is typed, such as "-o, --output FILE". Release it with free. */
char *option_usage(const option_spec *spec);

/* `command` may be NULL. */
static inline option_set options_of(const command_spec *command)
{
    return COMMON_OPTIONS | (command ? command->options : 0);
}

static inline bool command_takes(const command_spec *command, int id)
{
    return options_of(command) & WITH(id);
}

static inline bool given(const arguments *args, option_id id)
{
    return args->option[id].text != NULL;
}

static inline uint64_t number_or(const arguments *args, option_id id, uint64_t fallback)
{
    return given(args, id) ? args->option[id].number : fallback;
}

#endif
