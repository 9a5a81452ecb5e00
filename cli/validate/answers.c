#include "validate/answers.h"

#include "io/files.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct word {
    char text[48]; /* cut short */
    size_t size;
    uint64_t line, column;
} word;

static int cannot_read(const answer_file *file)
{
    return complain("cannot read %s: %s", file->path, strerror(errno));
}

static const char *const extensions[ANSWER_KINDS] = {"ans", "out"};

/* Moves past a byte-order mark, if there is one. */
static bool skip_mark(answer_file *file)
{
    char start[3] = "";
    bool utf8 = fread(start, 1, 3, file->stream) == 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0;
    file->big_endian = memcmp(start, "\xFE\xFF", 2) == 0;
    file->utf16 = file->big_endian || memcmp(start, "\xFF\xFE", 2) == 0;
    return !ferror(file->stream) && fseek(file->stream, utf8 ? 3 : file->utf16 ? 2 : 0, SEEK_SET) == 0;
}

int open_answers(const char *case_path, bool for_judge, answers *beside)
{
    *beside = (answers){0};
    struct stat status;
    if (strcasecmp(extension_of(case_path), "in") != 0 || stat(case_path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    for (int kind = 0; kind < ANSWER_KINDS; kind++) {
        char *path = find_beside(case_path, extensions[kind]);
        if (!path)
            continue;
        answer_file *file = &beside->files[beside->count++];
        *file = (answer_file){.path = path, .stream = fopen(path, "rb"), .line = 1, .column = 1};
        if (!file->stream || !skip_mark(file))
            return cannot_read(file);
        file->spent = for_judge && ftell(file->stream) > 0;
        if (file->spent)
            complain_at(path, 1, 1, "a judge takes a byte-order mark for part of the answer; save as UTF-8 without it");
    }
    return 0;
}

int note_stray_answers(const char *folder)
{
    int result = 0;
    for (int kind = 0; kind < ANSWER_KINDS && result == 0; kind++) {
        string_list files;
        result = list_files(folder, extensions[kind], &files);
        size_t paired = 0;
        for (char *cases; paired < files.count && (cases = find_beside(files.items[paired], "in")); paired++)
            free(cases);
        if (paired < files.count)
            note_at(files.items[paired], 0, 0, "there is no .in beside this file; others like it are not named");
        string_list_free(&files);
    }
    return result;
}

/* Answers are ASCII, so any other character of UTF-16 may as well be a question mark. */
static int next_character(answer_file *file)
{
    int found = getc(file->stream), second = file->utf16 ? getc(file->stream) : EOF;
    if (second != EOF) {
        found = file->big_endian ? found << 8 | second : second << 8 | found;
        found = found < 0x80 ? found : '?';
    }
    if (found == EOF)
        return EOF;
    file->line += found == '\r' || (found == '\n' && !file->after_return);
    file->column = found == '\r' || found == '\n' ? 1 : file->column + 1;
    file->after_return = found == '\r';
    return found;
}

/* The word is empty at the end of the file. */
static word next_word(answer_file *file)
{
    word found = {.line = file->line, .column = file->column};
    for (int next; found.size < sizeof found.text - 1 && (next = next_character(file)) != EOF;) {
        if (!isspace(next))
            found.text[found.size++] = (char)next;
        else if (found.size > 0)
            break;
        else
            found = (word){.line = file->line, .column = file->column};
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
    if (found.size == 0 || strlen(found.text) < found.size)
        complain_at(file->path, found.line, found.column, "expected true or false, not %s",
                    found.size == 0 ? "the end of the file" : "binary data");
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
    for (answer_file *file = beside->files; file < beside->files + beside->count; file++) {
        int found = file->spent ? EXIT_FAULT : check_answer(file, right, &beside->checked);
        result = found > result ? found : result;
    }
    return result;
}

int close_answers(answers *beside, bool all_taken)
{
    int result = 0;
    for (answer_file *file = beside->files; file < beside->files + beside->count; file++) {
        word found = all_taken && !file->spent ? next_word(file) : (word){0};
        if (found.size > 0) {
            complain_at(file->path, found.line, found.column,
                        "expected the end of the file after the last case's answer, not '%s'", quote(found.text).text);
            result = EXIT_FAULT;
        }
        if (file->stream)
            fclose(file->stream);
        free(file->path);
    }
    return result;
}
