#include "solution/cases.h"

#include "args/arguments.h"
#include "io/input.h"

#include <stdlib.h>

typedef struct reading {
    plan *cases;
    string_list *files;
    size_t place;
} reading;

static int add_users_case(const td_case *what, const arguments *args, void *context)
{
    reading *state = context;
    (void)args;
    trial *added = add_case(state->cases, what);
    added->file = state->files->items[state->files->count - 1];
    added->place = ++state->place;
    return 0;
}

static int add_users_cases(input *from, const arguments *args, void *context)
{
    reading *state = context;
    string_list_add(state->files, format_string("%s", from->name));
    state->place = 0;
    return each_case(from, args, add_users_case, state);
}

double parse_timeout(const arguments *args)
{
    const char *value = given(args, OPT_TIMEOUT) ? args->option[OPT_TIMEOUT].text : "2";
    char *end = NULL;
    double seconds = strtod(value, &end);
    if (*end || !(seconds > 0 && seconds <= 1e6))
        usage_error(args, "--timeout takes a number of seconds above 0, such as 0.5, not '%s'", quote(value).text);
    return seconds;
}

int read_plan(plan *cases, string_list *files, const arguments *args)
{
    reading state = {cases, files, 0};
    const char *value = args->option[OPT_CASES].text;
    string_list inputs = {0};
    int result = 0;
    if (is_folder(value))
        result = list_case_files(value, &inputs);
    else
        string_list_add(&inputs, format_string("%s", value));
    arguments as_input = *args;
    as_input.operands = inputs.items;
    as_input.operand_count = (int)inputs.count;
    if (result == 0)
        result = each_input(&as_input, add_users_cases, &state);
    string_list_free(&inputs);
    close_plan(cases, true);
    return result;
}
