#include "runner/plan.h"

#include "input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { JUDGE_LIMIT = 99 };

static int by_size(const void *left, const void *right)
{
    const trial *a = left, *b = right;
    return a->n != b->n ? (a->n > b->n) - (a->n < b->n) : (a->lines > b->lines) - (a->lines < b->lines);
}

/* Finds and solves the cases in `lines`. */
static void index_cases(plan *cases)
{
    td_reader *reader = NULL;
    must(td_reader_from_text(cases->lines.bytes, cases->lines.size, NULL, &reader, NULL));
    size_t capacity = 0;
    for (const char *start = cases->lines.bytes; (start = strchr(start, '['));) {
        if (cases->count == capacity) {
            capacity = 2 * capacity + 1;
            cases->trials = need(realloc(cases->trials, capacity * sizeof *cases->trials));
        }
        td_verdict verdict;
        must(td_read_verdict(reader, &verdict, NULL));
        size_t size = 1 + strcspn(start + 1, "[#");
        cases->trials[cases->count++] = (trial){start, size, verdict.n, verdict.x, verdict.outcome == TD_WIN};
        start += size;
    }
    td_reader_free(reader);
    if (cases->count > 1)
        qsort(cases->trials, cases->count, sizeof *cases->trials, by_size);
}

/* Paths that never turn, which random ones hardly ever are, with x on the nodes from `first` to `last`. */
static void add_straight_paths(text *lines, uint32_t n, uint32_t first, uint32_t last)
{
    for (uint32_t x = first; x <= last; x++) {
        for (int rightwards = 0; rightwards < 2; rightwards++) {
            text_print(lines, "[1");
            for (uint32_t label = 2; label <= n; label++)
                text_print(lines, "%s,%" PRIu32, rightwards || label > 2 ? ",null" : "", label);
            text_print(lines, "]\n%" PRIu32 "\n%" PRIu32 "\n", n, x);
        }
    }
}

static void add_random_cases(text *lines, uint32_t n, uint64_t seed, bool few)
{
    for (td_gen_shape shape = TD_SHAPE_RANDOM; shape <= TD_SHAPE_COMB; shape++) {
        td_gen_options options = {
            .shape = shape, .answer = TD_ANSWER_CLOSE, .seed = seed * 1000 + 8 * (uint64_t)n + shape};
        must(td_generate(n, few ? 2 : n < 22 ? 60 : 16, &options, text_sink(lines), NULL));
        options.answer = TD_ANSWER_ANY;
        options.seed += 4;
        must(td_generate(n, few ? 0 : n < 22 ? 20 : 4, &options, text_sink(lines), NULL));
    }
    uint32_t middle = n / 2 + 1, reach = few ? 0 : n < 32 ? n / 2 : 1;
    add_straight_paths(lines, n, middle - reach, middle + reach);
}

void make_plan(plan *cases, uint64_t seed, bool few)
{
    text *lines = &cases->lines;
    cases->exhaustive = few ? 5 : 9;
    /* Ordered labels come first, as the easier to read. Shuffled ones catch code that relies on order. */
    for (uint32_t n = 1; n <= cases->exhaustive; n += 2) {
        if (n < 9)
            must(td_generate_all(n, &(td_gen_options){.ordered = true}, text_sink(lines), NULL));
        if (n == 3 || (n > 3 && !few))
            must(td_generate_all(n, &(td_gen_options){.seed = seed}, text_sink(lines), NULL));
    }
    for (uint32_t n = cases->exhaustive + 2; n <= JUDGE_LIMIT; n += few && n >= 15 ? 14 : 2)
        add_random_cases(lines, n, seed, few);
    must(td_generate_suite(seed, text_sink(lines), NULL));
    index_cases(cases);
}

static int add_users_case(const td_case *what, const arguments *args, void *lines)
{
    (void)args;
    text_add_case(lines, what);
    return 0;
}

static int add_users_cases(input *from, const arguments *args, void *lines)
{
    return each_case(from, args, add_users_case, lines);
}

int read_plan(plan *cases, const arguments *args)
{
    int result = with_file(args->option[OPT_CASES].text, args, add_users_cases, &cases->lines);
    if (result == 0)
        index_cases(cases);
    return result;
}

void make_single_plan(plan *cases, const td_case *only)
{
    *cases = (plan){0};
    text_add_case(&cases->lines, only);
    index_cases(cases);
}

void free_plan(plan *cases)
{
    text_free(&cases->lines);
    free(cases->trials);
    *cases = (plan){0};
}
