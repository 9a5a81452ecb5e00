/* The answer files beside a case file: NAME.ans and NAME.out, each with true or false for every case of NAME.in. */
#ifndef CLI_VALIDATE_ANSWERS_H
#define CLI_VALIDATE_ANSWERS_H

#include <stdio.h>
#include <treeduel/treeduel.h>

typedef struct answer_file {
    char *path;
    FILE *stream;
    uint64_t line, column; /* of the next character */
    bool utf16, big_endian, after_return;
    bool spent; /* reported as too short or as no answer file, and read no further */
} answer_file;

enum { ANSWER_KINDS = 2 };

typedef struct answers {
    answer_file files[ANSWER_KINDS];
    int count;
    bool checked; /* the last case had an answer to check */
} answers;

/* Each of these reports what it finds, and returns 0, EXIT_FAULT for that, or EXIT_TROUBLE if a file cannot be read.
 * After open_answers, always call close_answers. `for_judge` makes a byte-order mark a fault of the first case. */
int open_answers(const char *case_path, bool for_judge, answers *beside);

/* Takes the next answer of each file. `right` is NULL for a case that has no answer. */
int check_answers(answers *beside, const td_verdict *right);

/* If `all_taken`, a further answer is a fault. */
int close_answers(answers *beside, bool all_taken);

/* An answer file with no case file hints at one that is lost or misnamed. */
int note_stray_answers(const char *folder);

#endif
