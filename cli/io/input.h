/* INPUT: files, standard input, or the case itself. */
#ifndef CLI_IO_INPUT_H
#define CLI_IO_INPUT_H

#include "io/text.h"

typedef struct input {
    const char *name;
    int descriptor; /* -1 for a case on the command line */
    text whole;     /* that case, or what a handler read into it; freed with the input */
    td_reader *reader;
    uint64_t start, size;
    bool takes_x;          /* the command would take -x, which is not given */
    uint64_t glance_end;   /* 0, or where reading stops while only looking for a second case */
    _Atomic uint64_t done; /* bytes read, by any thread */
    _Atomic int cause;     /* the errno of a failed read */
} input;

/* Returns 0 to go on to the next input, or an exit code. */
typedef int input_handler(input *from, const arguments *args, void *context);

/* Opens each input in turn and returns the first nonzero result. */
int each_input(const arguments *args, input_handler *handle, void *context);

/* Opens one file, or stdin for "-", and returns the handler's result. It leaves the progress line running. */
int with_file(const char *path, const arguments *args, input_handler *handle, void *context);

/* Returns 0 to go on to the next case, or an exit code. The tree is freed afterwards. */
typedef int case_handler(const td_case *what, const arguments *args, void *context);

/* Builds each case of an input in turn, up to the first refusal or nonzero result. */
int each_case(input *from, const arguments *args, case_handler *handle, void *context);

/* Reads the first case, in which x is optional. For draw, a note says if more follow. Returns 0 or an exit code. */
int read_first_case(const arguments *args, td_case *result);

/* Reports what the reader refused, and returns EXIT_TROUBLE. */
int input_error(const input *from, const td_error *error);

#endif
