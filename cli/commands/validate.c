#include "arguments.h"
#include "files.h"
#include "input.h"
#include "output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

typedef struct tally {
    uint32_t max_n;
    uint64_t valid, faults;
} tally;

/* Counts and reports a result. Returns an exit code if the trouble is not the input's fault. */
static int record(tally *count, const input *from, td_status status, const td_error *error)
{
    if (status == TD_OK) {
        count->valid++;
        return 0;
    }
    int result = input_error(from, error);
    count->faults++;
    return status == TD_ERROR_READ || status == TD_ERROR_MEMORY ? result : 0;
}

static int audit_input(input *from, const arguments *args, void *context)
{
    (void)args;
    tally *count = context;
    td_error error;
    int result = 0;
    for (td_status status; result == 0 && (status = td_read_audit(from->reader, count->max_n, &error)) != TD_END;)
        result = record(count, from, status, &error);
    return result;
}

/* A judge's format allows one spelling of a case, so the text must equal the case written out afresh. */
static td_status compare_with_exact(const text *found, const text *exact, td_error *error)
{
    size_t at = 0;
    *error = (td_error){TD_ERROR_SYNTAX, 1, 1, ""};
    for (; at < found->size && at < exact->size && found->bytes[at] == exact->bytes[at]; at++) {
        error->line += found->bytes[at] == '\n';
        error->column = found->bytes[at] == '\n' ? 1 : error->column + 1;
    }
    if (at == found->size && at == exact->size)
        return TD_OK;
    text message = {0};
    for (int i = 0; i < 2; i++) {
        const text *side = i ? found : exact;
        const char byte[2] = {side->bytes[at], '\0'};
        text_print(&message, i ? ", not " : "expected ");
        if (at == side->size || *byte == '\n' || *byte == '\0')
            text_print(&message, at == side->size ? "the end of the input" : *byte ? "a newline" : "a zero byte");
        else
            text_print(&message, "'%s'", quote(byte).text);
    }
    text_print(&message, ": a judge takes exactly one three-line case, with no spaces, null for holes, no trailing "
                         "holes, LF line ends and a final newline");
    memcpy(error->message, message.bytes, message.size + 1);
    text_free(&message);
    return error->code;
}

static td_status judge_text(const text *found, uint32_t max_n, td_error *error)
{
    td_reader *reader = NULL;
    must(td_reader_from_text(found->bytes, found->size, NULL, &reader, NULL));
    td_status status = td_read_audit(reader, max_n, error);
    td_reader_free(reader);
    if (status != TD_OK)
        return status;

    td_case only;
    text exact = {0};
    must(td_reader_from_text(found->bytes, found->size, NULL, &reader, NULL));
    must(td_read_case(reader, &only, NULL));
    text_add_case(&exact, &only);
    status = compare_with_exact(found, &exact, error);
    text_free(&exact);
    td_tree_free(only.tree);
    td_reader_free(reader);
    return status;
}

static int judge_input(input *from, const arguments *args, void *context)
{
    (void)args;
    tally *count = context;
    /* No valid case is this long, and the slack lets a case that is merely too large be told so. */
    size_t most = (size_t)count->max_n * sizeof "1000000000,null" + (1 << 20);
    td_error error = {.code = TD_ERROR_READ};
    td_status status = TD_ERROR_READ;
    if (from->descriptor >= 0 && !read_all(from->descriptor, &from->operands, most))
        from->cause = errno;
    else if (from->operands.size > most)
        status = (error = (td_error){TD_ERROR_LIMIT, 1, 1, "the input is too long for a case within --max-n"}).code;
    else
        status = judge_text(&from->operands, count->max_n, &error);
    text_free(&from->operands);
    return record(count, from, status, &error);
}

int run_validate(const arguments *args)
{
    static const struct {
        int valid, invalid;
    } judges[] = {{42, 43}, {0, 3}};
    tally count = {.max_n = (uint32_t)number_or(args, OPT_MAX_N, 100)};
    bool judging = given(args, OPT_JUDGE);
    if (judging)
        forbid_options(args, WITH(OPT_X) | WITH(OPT_LAYOUT), "--judge");
    int result = each_input(args, false, judging ? judge_input : audit_input, &count);
    if (result != 0)
        return result;
    if (judging)
        return count.faults ? judges[args->option[OPT_JUDGE].number].invalid
                            : judges[args->option[OPT_JUDGE].number].valid;
    print("%" PRIu64 " valid, %" PRIu64 " at fault\n", count.valid, count.faults);
    return count.faults ? EXIT_FAULT : 0;
}
