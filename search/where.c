#include "search/where.h"

#include "search/changes.h"

#include <string.h>

/* Most edits that pass are among the first, so the first round is short. The truths get the last seconds. */
enum { FIRST_ROUND = 120, LATER_ROUND = 500, MOST_COPIES = 1620, MOST_TRUTHS = 150 };
static const double TRUTH_SECONDS = 7;
enum { LARGEST_CODE = 64 * 1024, SMALLEST_CASES = 300, CASE_STRIDE = 151 };

typedef struct inquiry {
    const workshop *lent;
    outline code;
    const plan *cases;
    double deadline; /* for screening */
    plan telling;    /* the cases that have failed so far */
    changes steps;   /* each counts a step, in a loop or a function */
} inquiry;

static void count_step(inquiry *state, const token *before, const char *braced)
{
    const token *body = before + 1;
    const char *added = braced;
    if (state->code.written_in == IN_PYTHON)
        added = keep_text(&state->steps, body->margin ? format_string("\n%.*streeduel_step()",
                                                                      (int)(body->at - body->margin), body->margin)
                                                      : format_string(" treeduel_step();"));
    add_change(&state->steps, (change){.splices = {{before->end, before->end, added}}});
}

/* Counting steps ends an endless copy soon, and in the same way on every machine. */
static void count_steps(inquiry *state)
{
    for (const token *t = state->code.tokens; t->kind; t++) {
        bool is_python = state->code.written_in == IN_PYTHON;
        bool ends_head = is_python ? is(t, ":") && t[1].statement == t + 1 : is(t, ")") && t->mate;
        if (is(t, "do") || (ends_head && is_loop_head(is_python ? t->statement : t->mate - 1)))
            count_step(state, t, " if (treeduel_step()); else");
        else if (t->function && t + is_python == t->function->body &&
                 (is_python || (t->is_block && !is(t + 1, "super this"))))
            count_step(state, t, " treeduel_step();");
        for (const token *in = is_python && t->mate && t->mate < t ? t->mate + 1 : t; in < t; in = past(in))
            if (is(in, "for"))
                add_change(&state->steps, (change){.splices = {{t->at, t->at, " if not treeduel_step()"}}});
    }
}

/* Appends the stretch from `at` to `end` of the code, or the same stretch of the source, with the change made in it. */
static void add_changed(text *to, const inquiry *state, const change *made, bool of_source, const char *at,
                        const char *end)
{
    const char *code = state->code.code, *from = of_source ? state->lent->source : code;
    const splice *edit = made->splices, *last = edit + made->count;
    for (size_t step = of_source ? state->steps.count : 0; step < state->steps.count || edit < last;) {
        bool is_step = step < state->steps.count && (edit == last || state->steps.all[step].splices->at <= edit->at);
        const splice *next = is_step ? state->steps.all[step++].splices : edit++;
        if (next->at < at || next->end > end)
            continue;
        text_add(to, from + (at - code), (size_t)(next->at - at));
        text_print(to, "%s", next->text);
        at = next->end;
    }
    text_add(to, from + (at - code), (size_t)(end - at));
}

static void describe(const inquiry *state, const change *made, where *place)
{
    const char *code = state->code.code;
    place->proof = made->proof;
    const char *spots[] = {is_edit(place) ? made->splices->at : made->first->at,
                           is_edit(place) ? made->splices[made->count - 1].at : made->first[made->reach].at};
    text_add(&place->name, made->first->at, (size_t)(made->first->end - made->first->at));
    for (size_t i = 0; i < 2 && (i == 0 || memchr(spots[0], '\n', (size_t)(spots[1] - spots[0]))); i++) {
        const char *start = code;
        place->lines[i] = 1;
        for (const char *at = code; at < spots[i]; at++)
            if (*at == '\n')
                start = at + 1, place->lines[i]++;
        const char *end = start + strcspn(start, "\n");
        add_changed(&place->old[i], state, &(change){0}, true, start, end);
        add_changed(&place->mended[i], state, made, true, start, end);
        if (strspn(place->mended[i].bytes, " \t") == place->mended[i].size)
            text_clear(&place->mended[i]);
    }
}

static int by_cost(const void *left, const void *right)
{
    const change *a = left, *b = right;
    return a->cost != b->cost ? a->cost - b->cost : (a->kind > b->kind) - (a->kind < b->kind);
}

/* The cheapest first, and of those the earliest. Of several that give the same copy, only the first stays. */
static void rank(const inquiry *state, changes *list, size_t most)
{
    for (size_t i = 0; i < list->count; i++)
        list->all[i].kind = i;
    if (list->count > 1)
        qsort(list->all, list->count, sizeof *list->all, by_cost);
    size_t kept = 0;
    text copy = {0};
    for (size_t i = 0; i < list->count && kept < most; i++, text_clear(&copy)) {
        change *made = &list->all[i];
        add_changed(&copy, state, made, true, state->code.code, strchr(made->splices->at, '\0'));
        uint32_t hash = 0;
        for (size_t k = 0; k < copy.size; k++)
            hash = (hash ^ (unsigned char)copy.bytes[k]) * 16777619U;
        made->kind = hash;
        size_t same = 0;
        while (same < kept && list->all[same].kind != hash)
            same++;
        if (same == kept)
            list->all[kept++] = *made;
    }
    list->count = kept;
    text_free(&copy);
}

/* Screens a round of copies from `*next` on, and confirms the one that is left. Returns whether that passed. */
static bool try_round(inquiry *state, const changes *list, size_t *next, size_t size)
{
    const workshop *lent = state->lent;
    const char *code = state->code.code, *end = strchr(code, '\0');
    text copies = {0}, source = {0}, expected = {0};
    plan few = {0};
    size = size < list->count - *next ? size : list->count - *next;
    for (size_t i = 0; i < size; i++) {
        add_changed(&copies, state, &list->all[*next + i], false, code, end);
        text_add(&copies, "\f", 1);
    }
    for (size_t i = 0; i < state->telling.count; i++)
        add_trial(&few, &state->telling.trials[i]);
    for (size_t i = 0; i < state->cases->count; i += i < SMALLEST_CASES ? 1 : CASE_STRIDE)
        add_trial(&few, &state->cases->trials[i]);
    close_plan(&few, false);
    for (size_t i = 0; i < few.count; i++)
        text_add(&expected, few.trials[i].expected ? "t" : "f", 1);
    bool passed = false;
    size_t failed = lent->screen(lent->context, &copies, &few, expected.bytes, state->deadline, &passed);
    *next += failed < size ? failed : size;
    if (passed) {
        add_changed(&source, state, &list->all[*next], true, code, end);
        size_t right = lent->confirm(lent->context, source.bytes, state->cases);
        passed = right == state->cases->count;
        if (!passed) {
            add_trial(&state->telling, &state->cases->trials[right]);
            close_plan(&state->telling, false);
        }
    }
    *next += !passed && failed < size;
    text_free(&copies);
    text_free(&source);
    text_free(&expected);
    free_plan(&few);
    return passed;
}

void find_where(const workshop *lent, const plan *cases, const finding *found, where *place)
{
    if (strlen(lent->code) > LARGEST_CODE)
        return;
    const runner *solution = lent->solution;
    inquiry state = {lent, outline_of(lent->code, lent->written_in, lent->entry), .cases = cases};
    plan_again(&state.telling, found);
    count_steps(&state);
    for (int truths = 0; truths < 2 && state.code.entry && !place->proof; truths++) {
        changes list = {0};
        state.deadline = lent->deadline - (truths ? 0 : TRUTH_SECONDS);
        (truths ? list_truths : list_edits)(&state.code, &list);
        rank(&state, &list, truths ? MOST_TRUTHS : MOST_COPIES);
        for (size_t next = 0; next < list.count && !place->proof && time_of(solution) < state.deadline;) {
            solution->progress(solution->context, MENDING, next, list.count);
            if (try_round(&state, &list, &next, truths || next >= FIRST_ROUND ? LATER_ROUND : FIRST_ROUND))
                describe(&state, &list.all[next], place);
        }
        free_changes(&list);
    }
    free_changes(&state.steps);
    free_plan(&state.telling);
    free_outline(&state.code);
}

void free_where(where *place)
{
    for (size_t i = 0; i < 2; i++) {
        text_free(&place->old[i]);
        text_free(&place->mended[i]);
    }
    text_free(&place->name);
    *place = (where){0};
}
