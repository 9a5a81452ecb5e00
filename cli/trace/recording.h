/* A run of someone's Python on one case, as treeduel_recorder.py tells it.
 *
 * The driver is sent the case's verdict as JSON and then its list, a line each. It answers with steps. A step is
 * fields that each end in a zero byte: the size of the rest, the members below in their order, and then what it says.
 */
#ifndef CLI_TRACE_RECORDING_H
#define CLI_TRACE_RECORDING_H

#include "solution/report.h"

typedef struct recorded_step {
    const char *event, *json;
    long line, depth, caller, node; /* depth is 0 in the step that sums the run up */
    const char *call, *variables, *kept;
    long mark_count;
    const char *marks;      /* three fields each: a node, a td_call, and what was returned */
    const char *says, *end; /* each a sentence, its depth in the log or 0, its places and values, and an empty field */
} recorded_step;

typedef struct recording {
    text source, fields;
    recorded_step *steps; /* the last sums the run up */
    uint32_t count;
    verdict judged; /* unless the run ended rightly: what `test` proves of its place */
} recording;

/* Records the file of --solution. Returns 0, or an exit code after complaining. Free the recording either way. */
int record_solution(const arguments *args, const td_case *what, recording *made);
void free_recording(recording *made);

/* The endings are "right", "wrong", "limit", and "broken" where the recorder could not say. */
bool has_ending(const recording *made, const char *event);

/* Each returns the field at `*at`, and moves on to the next. */
const char *take_field(const char **at, const char *end);
long take_number(const char **at, const char *end);

#endif
