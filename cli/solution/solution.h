/* Turning a solution file into a running driver, for each of its versions in turn:
 *
 *     open_solution(&file, path, named);
 *     while (next_version(&file, &tested))
 *         test it; at a failure, ask excuse_solution and stop
 *     if (file.refusal.kind) there is no verdict
 *
 * Only the two show_ functions print. */
#ifndef CLI_SOLUTION_SOLUTION_H
#define CLI_SOLUTION_SOLUTION_H

#include "solution/build_script.h"
#include "solution/extract/markdown.h"

/* Why a file gets no verdict. */
typedef struct refusal {
    const char *kind; /* "compile", "no-entry", "missing" or "unreadable"; NULL if there is no refusal */
    char *message;    /* one sentence */
    size_t line;      /* 0 if it is about no one line */
    text details;     /* raw: what the compiler or the runtime said */
} refusal;

typedef struct solution {
    const char *name;
    refusal refusal;
    /* These describe the version that is running, and after the last one the whole file. */
    const language *language; /* NULL if it cannot be told */
    char *version;            /* its name, such as "Solution2.btreeGameWinningMove"; NULL if it is the only one */
    size_t version_line;
    size_t (*left_out)[2]; /* first and last lines */
    size_t left_out_count;
    size_t versions_run;
    bool is_markdown;
    bool may_mean_python_2; /* it ran as Python 3, and has the judge's old template and a / */
    text remarks;           /* raw: notes and warnings, which show_remarks takes away */

    /* The rest is for solution.c. */
    const char *path, *named;
    text source;
    block *blocks, *block; /* any file but Markdown is one block */
    char *code;            /* the code of that block, with its helpers */
    size_t choice;         /* the next to give open_extract */
    extract taken;
    unsigned char *lines; /* see flag_lines */
    size_t line_count, block_count;
} solution;

/* Reads a file, or stdin for "-". Of a notebook it takes the code cells. It drops a byte-order mark, makes every line
 * end in LF, turns a web page's no-break spaces into spaces, and puts a question mark for each byte that is not UTF-8
 * or marked UTF-16. Returns NULL, or what went wrong. */
const char *read_source(const char *path, text *source);

/* Reads the file. `named` is NULL or what --language gave. Returns false with a refusal. */
bool open_solution(solution *file, const char *path, const char *named);

/* The same for text that is in `source` already, and whose `language` is known. */
bool open_source(solution *file, const char *label);

/* Builds the next version in the open workspace, which it renews between versions, and starts it. One that cannot be
 * started is passed over, so that another may still show a fault. Returns false after the last, with a refusal unless
 * all were started. */
bool next_version(solution *file, subject *tested);

/* Returns true, with a refusal, if this failure of the running version is not the solution's own fault. */
bool excuse_solution(solution *file, const outcome *result);

/* Writes the remarks to stderr, and clears them. */
void show_remarks(solution *file);

/* Replaces any earlier refusal. Returns false. */
bool refuse(refusal *why, const char *kind, size_t line, const char *format, ...) PRINTF_LIKE(4);

/* Refuses with the reason why an attempt did not build or start. */
void refuse_attempt(refusal *why, const extract *taken, const subject *tested, attempt ending);

/* Appends the refusal as plain text. */
void word_refusal(text *to, const refusal *why, const char *file);

void free_refusal(refusal *why);

/* Writes the refusal to stderr, and its record to stdout if `json`. Returns the exit code. */
int show_refusal(const solution *file, bool json);

void free_solution(solution *file);

#endif
