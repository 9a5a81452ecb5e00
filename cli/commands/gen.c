#include "args/arguments.h"
#include "io/harmless.h"
#include "io/progress.h"
#include "package/folder.h"

#include <inttypes.h>
#include <string.h>

/* Above this the submissions would pass a judge's usual limit on memory. */
enum { MOST_PACKAGE_NODES = 10000000 };

static void check_package_name(const char *folder)
{
    char *path = realpath(folder, NULL);
    const char *name = path ? strrchr(path, '/') + 1 : "";
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0')
        note_at(folder, 0, 0, "Kattis allows only a-z and 0-9 in the name of a package's folder; rename it");
    free(path);
}

/* For --suite or --package. */
static int fill_folder(const arguments *args, option_id kind)
{
    bool package = kind == OPT_PACKAGE;
    const char *folder = args->option[kind].text, *flag = option_table[kind].name;
    option_set allowed = WITH(kind) | WITH(OPT_SEED) | WITH(OPT_MAX_N) | (package ? 0 : WITH(OPT_EXT));
    forbid_options(args, args->command->options & ~allowed, flag);
    folder_plan plan = {.folder = folder,
                        .is_package = package,
                        .seed = args->option[OPT_SEED].number,
                        .max_n = (uint32_t)number_or(args, OPT_MAX_N, JUDGE_MAX_N),
                        .extension = given(args, OPT_EXT) ? args->option[OPT_EXT].text : "ans"};
    uint32_t least = JUDGE_MAX_N - 1, most = package ? MOST_PACKAGE_NODES : TD_MAX_NODES;
    if (plan.max_n < least || plan.max_n > most)
        usage_error(args,
                    "with %s, --max-n goes from %" PRIu32 ", the size of the usual cases, to the limit of %" PRIu32
                    ", not %" PRIu32,
                    flag, least, most, plan.max_n);

    write_folder(&plan);
    if (package)
        check_package_name(folder);
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    char *done = package ? format_string("Wrote a Kattis package with %zu cases to %s.", plan.cases, folder)
                         : format_string("Wrote %zu cases to %s%ssample and %s%ssecret.", plan.cases, folder, slash,
                                         folder, slash);
    write_harmless(output_sink(), done, strlen(done), "");
    print("\n");
    free(done);
    return 0;
}

static int run_gen(const arguments *args)
{
    if (args->operand_count > 0)
        usage_error(args, "gen takes no operand, but got '%s'; give the size with -n", quote(args->operands[0]).text);
    if (given(args, OPT_SUITE) || given(args, OPT_PACKAGE))
        return fill_folder(args, given(args, OPT_SUITE) ? OPT_SUITE : OPT_PACKAGE);
    if (!given(args, OPT_N))
        usage_error(args, "gen needs -n N, --suite DIR or --package DIR");
    forbid_options(args, WITH(OPT_EXT) | WITH(OPT_MAX_N), "-n; it is for --suite and --package");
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
    .summary = "make random cases, all cases, a test suite or a whole problem",
    .details =
        "Writes three-line cases. The same seed gives the same bytes on every platform, and the default seed is fixed. "
        "It needs -n, --suite or --package, and never overwrites a file. With the last two, --max-n adds cases of up "
        "to that many nodes.",
    .example = "treeduel gen -n 99 --count 20 --answer close",
    .options = WITH(OPT_N) | WITH(OPT_COUNT) | WITH(OPT_SHAPE) | WITH(OPT_LABELS) | WITH(OPT_ANSWER) | WITH(OPT_SEED) |
               WITH(OPT_ALL) | WITH(OPT_SUITE) | WITH(OPT_PACKAGE) | WITH(OPT_EXT) | WITH(OPT_MAX_N),
    .run = run_gen,
};
