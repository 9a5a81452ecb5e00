#include "arguments.h"
#include "files.h"
#include "output.h"
#include "progress.h"
#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_SUITE_FILES = 2 * 60 };

typedef struct suite_file {
    char *path;
    const char *bytes;
    size_t size;
} suite_file;

/* Splits the suite at its lines "# NAME" into a case and an answer each. Returns how many files. */
static size_t list_suite_files(const text *suite, const char *folder, const char *extension, suite_file *files)
{
    td_reader *reader = NULL;
    must(td_reader_from_text(suite->bytes, suite->size, NULL, &reader, NULL));
    size_t count = 0;
    for (const char *name = suite->bytes; *name && count < MOST_SUITE_FILES;) {
        name += strlen("# ");
        int length = (int)strcspn(name, "\n");
        const char *body = name + length + 1;
        td_verdict verdict;
        must(td_read_verdict(reader, &verdict, NULL));
        const char *answer = verdict.outcome == TD_WIN ? "true\n" : "false\n";
        files[count++] = (suite_file){format_string("%s/%.*s.in", folder, length, name), body, strcspn(body, "#")};
        files[count++] =
            (suite_file){format_string("%s/%.*s.%s", folder, length, name, extension), answer, strlen(answer)};
        name = strchr(body, '#') ? strchr(body, '#') : "";
    }
    td_reader_free(reader);
    return count;
}

static bool create_with_folders(const suite_file *file)
{
    char *folder = format_string("%.*s", (int)(strrchr(file->path, '/') - file->path), file->path);
    bool created = make_folders(folder) && create_file(file->path, file->bytes, file->size);
    free(folder);
    return created;
}

/* All of the files, or none. */
static int write_suite_files(const suite_file *files, size_t count)
{
    struct stat status;
    for (size_t i = 0; i < count; i++)
        if (lstat(files[i].path, &status) == 0)
            return complain("%s exists already, and gen never overwrites a file; name another folder", files[i].path);
    for (size_t i = 0; i < count; i++) {
        if (create_with_folders(&files[i]))
            continue;
        int result = complain("cannot write %s: %s", files[i].path, strerror(errno));
        while (i-- > 0)
            unlink(files[i].path);
        return result;
    }
    return 0;
}

static int write_suite(const arguments *args)
{
    const char *folder = args->option[OPT_SUITE].text;
    forbid_options(args, args->command->options & ~(WITH(OPT_SUITE) | WITH(OPT_EXT) | WITH(OPT_SEED)), "--suite");
    if (!*folder)
        usage_error(args, "--suite needs the name of a folder");
    text suite = {0};
    must(td_generate_suite(args->option[OPT_SEED].number, text_sink(&suite), NULL));
    suite_file files[MOST_SUITE_FILES];
    size_t count = list_suite_files(&suite, folder, given(args, OPT_EXT) ? args->option[OPT_EXT].text : "ans", files);
    int result = write_suite_files(files, count);
    if (result == 0)
        print("Wrote %zu cases to %s/sample and %s/secret.\n", count / 2, folder, folder);
    for (size_t i = 0; i < count; i++)
        free(files[i].path);
    text_free(&suite);
    return result;
}

static int run_gen(const arguments *args)
{
    if (args->operand_count > 0)
        usage_error(args, "gen takes no operand, but got '%s'; give the size with -n", quote(args->operands[0]).text);
    if (given(args, OPT_SUITE))
        return write_suite(args);
    if (!given(args, OPT_N))
        usage_error(args, "gen needs -n N or --suite DIR");
    forbid_options(args, WITH(OPT_EXT), "-n; it is for --suite");
    if (given(args, OPT_ALL))
        forbid_options(args, WITH(OPT_COUNT) | WITH(OPT_SHAPE) | WITH(OPT_ANSWER), "--all");

    uint32_t n = (uint32_t)args->option[OPT_N].number;
    td_gen_options options = {.shape = (td_gen_shape)args->option[OPT_SHAPE].number,
                              .answer = (td_gen_answer)args->option[OPT_ANSWER].number,
                              .ordered = args->option[OPT_LABELS].number == 1,
                              .seed = args->option[OPT_SEED].number};
    td_error error;
    progress_start("generating");
    td_status status = given(args, OPT_ALL)
                           ? td_generate_all(n, &options, output_sink(), &error)
                           : td_generate(n, number_or(args, OPT_COUNT, 1), &options, output_sink(), &error);
    progress_stop();
    return status == TD_OK ? 0 : complain("%s", error.message);
}

const command_spec gen_command = {
    .name = "gen",
    .operands = "",
    .summary = "make random cases, all cases or a test suite",
    .details =
        "Writes three-line cases. The same seed gives the same bytes on every platform, and the default seed is fixed. "
        "It needs -n or --suite, and never overwrites a file.",
    .example = "treeduel gen -n 99 --count 20 --answer close",
    .options = WITH(OPT_N) | WITH(OPT_COUNT) | WITH(OPT_SHAPE) | WITH(OPT_LABELS) | WITH(OPT_ANSWER) | WITH(OPT_SEED) |
               WITH(OPT_ALL) | WITH(OPT_SUITE) | WITH(OPT_EXT),
    .run = run_gen,
};
