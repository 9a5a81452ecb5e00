/* Showing a recording. Steps count from 1. */
#ifndef CLI_TRACE_REPLAY_H
#define CLI_TRACE_REPLAY_H

#include "trace/recording.h"

/* The calls, their returns and the changes to lasting variables; then the tree with what was returned. */
void print_log(const recording *run, td_game *game);
void print_steps_as_json(const recording *run);

/* Makes the game's pictures show that step. */
void mark_calls(const recording *run, uint32_t number, td_game *game);

/* Adds the code around the step's line, what happened, the lasting variables and the stack. */
void add_state(text *to, const recording *run, uint32_t number, size_t rows);

/* The next step of the log within an inner call on x, or else the last. After that it starts again. */
uint32_t next_step_at(const recording *run, uint32_t number, int32_t x);

#endif
