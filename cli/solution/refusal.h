/* Why a solution file gets no verdict. */
#ifndef CLI_SOLUTION_REFUSAL_H
#define CLI_SOLUTION_REFUSAL_H

#include "search/runner.h"
#include "solution/build_script.h"

typedef struct refusal {
    const char *kind; /* "compile", "no-entry", "missing" or "unreadable"; NULL if there is no refusal */
    char *message;    /* one sentence */
    size_t line;      /* 0 if it is about no one line */
    text details;     /* raw: what the compiler or the runtime said */
} refusal;

/* Replaces any earlier refusal. Returns false. */
bool refuse(refusal *why, const char *kind, size_t line, const char *format, ...) PRINTF_LIKE(4);

/* Refuses with the reason why an attempt did not build or start. */
void refuse_attempt(refusal *why, const extract *taken, const subject *tested, attempt ending);

/* Returns true, with a refusal, if the failure is not the solution's own fault. */
bool excuse_failure(refusal *why, const extract *taken, const char *file, const outcome *result);

/* Appends the refusal as plain text. */
void word_refusal(text *to, const refusal *why, const char *file);

void free_refusal(refusal *why);

#endif
