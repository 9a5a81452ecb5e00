#include "io/input.h"

#include "io/files.h"
#include "io/progress.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static ptrdiff_t account_for(input *from, ptrdiff_t got)
{
    if (got < 0)
        from->cause = errno;
    else
        progress_set(atomic_fetch_add(&from->done, (uint64_t)got) + (uint64_t)got, from->size);
    return got;
}

static ptrdiff_t read_next(void *context, void *buffer, size_t size)
{
    input *from = context;
    flush_output(); /* whoever writes the next case may be waiting for this answer */
    if (from->glance_end &&
        (from->done > from->glance_end || poll(&(struct pollfd){from->descriptor, POLLIN, 0}, 1, 200) < 1))
        return 0;
    return account_for(from, read_some(from->descriptor, buffer, size));
}

static ptrdiff_t read_at(void *context, void *buffer, size_t size, uint64_t offset)
{
    input *from = context;
    return account_for(from, pread(from->descriptor, buffer, size, (off_t)(from->start + offset)));
}

static td_source source_of(input *from)
{
    struct stat status;
    off_t start = lseek(from->descriptor, 0, SEEK_CUR);
    if (start < 0 || fstat(from->descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size <= start)
        return (td_source){.read = read_next, .context = from};
    from->start = (uint64_t)start;
    from->size = (uint64_t)(status.st_size - start);
    return (td_source){read_next, read_at, from->size, from};
}

/* What to add to the library's message, which knows nothing of the command's options. */
static const char *remedy_for(const input *from, const td_error *error)
{
    int64_t fits = td_reader_fact(from->reader, TD_FACT_FITS);
    if (error->code == TD_ERROR_LAYOUT)
        return ": --layout level or --layout preorder";
    if (error->code == TD_ERROR_ORPHAN && fits != TD_NONE)
        return fits == TD_LAYOUT_HEAP ? ", so try --layout heap" : ", so try --layout level";
    bool lacks_x = error->code == TD_ERROR_X && td_reader_fact(from->reader, TD_FACT_VALUE) == TD_NONE;
    return from->takes_x && (lacks_x || error->code == TD_ERROR_N) &&
                   td_reader_fact(from->reader, TD_FACT_NODES) != TD_NONE
               ? "; -x LABEL gives x without n"
               : "";
}

int input_error(const input *from, const td_error *error)
{
    if (error->code == TD_ERROR_READ && from->cause)
        return complain("cannot read %s: %s", from->name, strerror(from->cause));
    if (error->code == TD_ERROR_MEMORY)
        return complain("out of memory: %s holds a case that is too large for it", from->name);
    return complain_at(from->name, error->line, error->column, "%s%s", error->message, remedy_for(from, error));
}

static void tell_note(void *context, const td_error *note)
{
    const input *from = context;
    note_at(from->name, note->line, note->column, "%s", note->message);
}

static input_handler take_first;

static int with_input(input *from, const arguments *args, input_handler *handle, void *context)
{
    uint64_t layout = given(args, OPT_LAYOUT) ? TD_LAYOUT_LEVEL + args->option[OPT_LAYOUT].number : TD_LAYOUT_DEFAULT;
    td_read_options options = {.layout = (td_layout)layout,
                               .kernel = (td_kernel)args->option[OPT_KERNEL].number,
                               .override_x = given(args, OPT_X),
                               .x = (int32_t)args->option[OPT_X].number,
                               .x_optional = handle == take_first};
    from->takes_x = command_takes(args->command, OPT_X) && !options.override_x;
    td_error error;
    td_status status = from->descriptor < 0
                           ? td_reader_from_text(from->whole.bytes, from->whole.size, &options, &from->reader, &error)
                           : td_reader_new(source_of(from), &options, &from->reader, &error);
    if (status != TD_OK)
        exit(complain("%s", error.message));
    td_reader_on_note(from->reader, tell_note, from);
    if (isatty(from->descriptor))
        progress_stop(); /* waiting for a person is not work */
    else
        progress_start("reading");
    int result = handle(from, args, context);
    td_reader_free(from->reader);
    text_free(&from->whole);
    return result;
}

int with_file(const char *path, const arguments *args, input_handler *handle, void *context)
{
    if (strcmp(path, "-") == 0)
        return with_input(&(input){.name = "<stdin>", .descriptor = STDIN_FILENO}, args, handle, context);
    input from = {.name = path, .descriptor = open(path, O_RDONLY)};
    if (from.descriptor < 0)
        return complain("cannot open %s: %s", errno == ENAMETOOLONG ? quote(path).text : path, strerror(errno));
    int result = with_input(&from, args, handle, context);
    close(from.descriptor);
    return result;
}

static bool is_case_itself(const char *operand)
{
    const char *start = operand + strspn(operand, " (");
    return (*start == '[' || *start == '{' || strchr(start, '=')) && access(operand, F_OK) != 0;
}

/* An item or a number is part of the case even if a file has that name. */
static bool names_file(const char *operand)
{
    const char *extension = extension_of(operand);
    bool is_path = operand[0] != '/' || operand[1] != '/';
    return strcmp(operand, "-") == 0 ||
           (is_path && !strpbrk(operand, "=[]{}, ") && (isalpha((unsigned char)*extension) || strchr(operand, '/'))) ||
           (strspn(operand, "0123456789") < strlen(operand) && strlen(operand) > 1 && is_path &&
            access(operand, F_OK) == 0);
}

int each_input(const arguments *args, input_handler *handle, void *context)
{
    int result = 0;
    if (args->operand_count == 0) {
        result = with_file("-", args, handle, context);
    } else if (is_case_itself(args->operands[0])) {
        for (int i = 1; i < args->operand_count; i++)
            if (names_file(args->operands[i]))
                return complain("'%s' is a file, but stands after a case; give either one case or files",
                                args->operands[i]);
        input from = {.name = "<arguments>", .descriptor = -1};
        for (int i = 0; i < args->operand_count; i++)
            text_print(&from.whole, "%s%s", i ? " " : "", args->operands[i]);
        result = with_input(&from, args, handle, context);
    } else {
        for (int i = 0; i < args->operand_count && result == 0; i++)
            result = with_file(args->operands[i], args, handle, context);
    }
    progress_stop();
    return result;
}

int each_case(input *from, const arguments *args, case_handler *handle, void *context)
{
    td_case next;
    td_error error;
    td_status status;
    while ((status = td_read_case(from->reader, &next, &error)) == TD_OK) {
        int result = handle(&next, args, context);
        td_tree_free(next.tree);
        if (result != 0)
            return result;
    }
    return status == TD_END ? 0 : input_error(from, &error);
}

enum { FOUND = -1 };

/* Whether a second case follows, even one that is refused. It reads 1 MiB at most, and waits only a moment. */
static bool has_more(input *from, const arguments *args)
{
    td_case second = {0};
    from->glance_end = from->done + (1 << 20);
    td_reader_on_note(from->reader, NULL, NULL);
    td_status status = td_read_case(from->reader, &second, NULL);
    td_tree_free(second.tree);
    return status != TD_END || (from->descriptor >= 0 && args->operand_count > 1);
}

static int take_first(input *from, const arguments *args, void *result)
{
    td_error error;
    if (td_read_case(from->reader, result, &error) != TD_OK)
        return input_error(from, &error);
    if (strcmp(args->command->name, "draw") == 0 && has_more(from, args))
        note_at(from->name, 0, 0, "only the first case is drawn, and more follow");
    return FOUND;
}

int read_first_case(const arguments *args, td_case *result)
{
    return each_input(args, take_first, result) == FOUND ? 0 : EXIT_TROUBLE;
}
