#include "answers.h"

#include "files.h"
#include "output.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct word {
    char text[48]; /* cut short */
    size_t size;
    uint64_t line, column;
} word;

static int worse(int result, int other)
{
    return result == EXIT_TROUBLE || other == 0 ? result : other;
}

static int cannot_read(const answer_file *file)
{
    return complain("cannot read %s: %s", file->path, strerror(errno));
}

int open_answers(const char *case_path, answers *beside)
{
    *beside = (answers){0};
    const char *extension = extension_of(case_path);
    struct stat status;
    if (strcasecmp(extension, "in") != 0 || stat(case_path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    static const char *const spellings[][2] = {{"ans", "ANS"}, {"out", "OUT"}};
    for (int kind = 0; kind < 2; kind++) {
        for (int upper = 0; upper < 2; upper++) {
            char *path = format_string("%.*s%s", (int)(extension - case_path), case_path, spellings[kind][upper]);
            if (lstat(path, &status) != 0) {
                free(path);
                continue;
            }
            answer_file *file = &beside->files[beside->count++];
            *file = (answer_file){path, fopen(path, "rb"), 1, 1, false};
            if (!file->stream)
                return cannot_read(file);
            break;
        }
    }
    return 0;
}

/* The word is empty at the end of the file. */
static word next_word(answer_file *file)
{
    static const char mark[] = "\xEF\xBB\xBF";
    word found = {.line = file->line, .column = file->column};
    for (int byte; found.size < sizeof found.text - 1 && (byte = getc(file->stream)) != EOF;) {
        file->line += byte == '\n';
        file->column = byte == '\n' ? 1 : file->column + 1;
        if (!isspace(byte))
            found.text[found.size++] = (char)byte;
        else if (found.size > 0)
            break;
        else
            found = (word){.line = file->line, .column = file->column};
        if (strcmp(found.text, mark) == 0)
            found = (word){.line = file->line, .column = file->column = found.column};
    }
    return found;
}

static bool is_word(const word *found, const char *wanted)
{
    return found->size == strlen(wanted) && strcasecmp(found->text, wanted) == 0;
}

static int check_answer(answer_file *file, const td_verdict *right, bool *checked)
{
    word found = next_word(file);
    if (ferror(file->stream))
        return cannot_read(file);
    bool stated = is_word(&found, "true");
    file->spent = !stated && !is_word(&found, "false");
    *checked |= right && !file->spent;
    if (found.size == 0)
        complain_at(file->path, found.line, found.column, "expected true or false, not the end of the file");
    else if (strlen(found.text) < found.size)
        complain_at(file->path, found.line, found.column, "this is UTF-16 or binary data; save the answer as UTF-8");
    else if (file->spent)
        complain_at(file->path, found.line, found.column, "expected true or false, not '%s'", quote(found.text).text);
    else if (right && stated != (right->outcome == TD_WIN))
        complain_at(file->path, found.line, found.column,
                    "the stated answer is %s, but the right one is %s: the largest region has %" PRIu32 " of %" PRIu32
                    " nodes",
                    stated ? "true" : "false", stated ? "false" : "true", right->blue, right->n);
    else
        return 0;
    return EXIT_FAULT;
}

int check_answers(answers *beside, const td_verdict *right)
{
    int result = 0;
    beside->checked = false;
    for (answer_file *file = beside->files; file < beside->files + beside->count; file++)
        result = worse(result, file->spent ? EXIT_FAULT : check_answer(file, right, &beside->checked));
    return result;
}

int close_answers(answers *beside, bool all_taken)
{
    int result = 0;
    for (answer_file *file = beside->files; file < beside->files + beside->count; file++) {
        word found = all_taken && !file->spent ? next_word(file) : (word){0};
        if (found.size > 0) {
            complain_at(file->path, found.line, found.column,
                        "expected the end of the file after the last case's "
                        "answer, not '%s'",
                        quote(found.text).text);
            result = EXIT_FAULT;
        }
        if (file->stream)
            fclose(file->stream);
        free(file->path);
    }
    return result;
}
