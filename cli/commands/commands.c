#include "args/command.h"

/* Each stands in its file in commands/. */
extern const command_spec solve_command, explain_command, trace_command, draw_command, play_command, gen_command,
    validate_command, test_command, grade_command;

const command_spec *const commands[] = {
    &solve_command, &explain_command,  &trace_command, &draw_command,  &play_command,
    &gen_command,   &validate_command, &test_command,  &grade_command, NULL};
