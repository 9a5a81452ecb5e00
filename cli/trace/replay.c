#include "trace/replay.h"

#include "commands/lesson.h"
#include "io/harmless.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LEVELS = 12, MOST_PLACES = 8 };

static void add_harmless(text *to, const char *theirs)
{
    write_harmless(text_sink(to), theirs, strlen(theirs), "");
}

/* Adds the sentence at `*at`, and moves on to the next. Returns its depth in the log. */
static long take_sentence(const char **at, const char *end, uint32_t columns, text *to)
{
    const char *places[2 * MOST_PLACES + 1] = {0};
    const char *english = take_field(at, end);
    long depth = take_number(at, end);
    size_t count = 0;
    for (const char *name; *(name = take_field(at, end)) && count < MOST_PLACES; count++) {
        places[2 * count] = name;
        places[2 * count + 1] = take_field(at, end);
    }
    text sentence = {0};
    must(td_sentence_write(lesson_language(), english, places, columns, text_sink(&sentence), NULL));
    write_harmless(text_sink(to), sentence.bytes, sentence.size, columns ? "\n" : "");
    text_add(to, "\n", 1);
    text_free(&sentence);
    return depth;
}

static void add_sentences(text *to, const recorded_step *step)
{
    uint32_t columns = output_style().columns;
    for (const char *at = step->says; at < step->end;)
        take_sentence(&at, step->end, columns ? columns : 100, to);
}

static void add_code_line(text *to, const recording *run, long number, bool marked)
{
    const char *line = run->source.bytes;
    for (long at = 1; at < number && *line; at++)
        line += strcspn(line, "\n") + (strchr(line, '\n') != NULL);
    bool bright = marked && output_style().color;
    if (*line) {
        text_print(to, "%s%c %3ld  ", bright ? "\033[1;33m" : "", marked ? '>' : ' ', number);
        write_harmless(text_sink(to), line, strcspn(line, "\n"), "\t");
    }
    text_print(to, "%s\n", bright ? "\033[0m" : "");
}

/* The last step, with the place that was proved, if there is one. */
static void add_ending(text *to, const recording *run)
{
    add_sentences(to, &run->steps[run->count - 1]);
    if (run->judged.place.proof)
        report_place(to, &run->judged, &(report_style){.language = lesson_language(), .look = output_style()});
}

void mark_calls(const recording *run, uint32_t number, td_game *game)
{
    must(td_game_set(game, TD_SET_CALLS, 1, NULL));
    for (const recorded_step *step = run->steps; step < run->steps + number; step++) {
        const char *at = step->marks;
        for (long i = 0; i < step->mark_count && at < step->says; i++) {
            int32_t node = (int32_t)take_number(&at, step->says);
            td_call call = (td_call)take_number(&at, step->says);
            must(td_game_mark_call(game, node, call, take_field(&at, step->says), NULL));
        }
    }
}

void print_log(const recording *run, td_game *game)
{
    td_style style = output_style();
    const recorded_step *last = &run->steps[run->count - 1];
    text said = {0};
    int width = (int)strlen(NUMBER(run->count));
    for (const recorded_step *step = run->steps; step < last; step++) {
        for (const char *at = step->says; at < step->end; text_clear(&said)) {
            long depth = take_sentence(&at, step->end, 0, &said);
            if (depth == 0)
                continue;
            print("%*td  ", width, step - run->steps + 1);
            for (long level = 1; level < depth && level < MOST_LEVELS; level++)
                print(style.unicode ? "│ " : "| ");
            if (depth > MOST_LEVELS)
                write_sentence(output_sink(), MARK("[depth {depth}]"), (const char *[]){"depth", NUMBER(depth), NULL});
            print("%s%s", depth > MOST_LEVELS ? " " : "", said.bytes);
        }
    }
    text_add(&said, "\n", 1);
    mark_calls(run, run->count, game);
    if (td_game_write(game, TD_VIEW_TEXT, &style, text_sink(&said), NULL) == TD_OK)
        text_add(&said, "\n", 1);
    if (!has_ending(run, "right") && !run->judged.place.proof)
        add_code_line(&said, run, last->line, true);
    add_ending(&said, run);
    put_bytes(said.bytes, said.size);
    text_free(&said);
}

void print_steps_as_json(const recording *run)
{
    const recorded_step *last = &run->steps[run->count - 1];
    for (const recorded_step *step = run->steps; step < last; step++)
        print("%s\n", step->json);
    if (has_ending(run, "limit") || has_ending(run, "broken"))
        note_at("treeduel", 0, 0, "the run was not over after these %" PRIu32 " steps, at line %ld", run->count - 1,
                last->line);
}

static void add_stack(text *to, const recording *run, const recorded_step *step, long most)
{
    if (step->depth > 0)
        TELL(text_sink(to), "Stack, newest first:");
    for (long row = 1; step->depth > 0; row++) {
        text_add(to, "  ", 2);
        if (row == most && step->depth > 1) {
            TELL(text_sink(to), "and {count} more calls", "count", NUMBER(step->depth));
            return;
        }
        add_harmless(to, step->call);
        text_print(to, "%s", *step->variables ? "  " : "");
        add_harmless(to, step->variables);
        text_add(to, "\n", 1);
        if (step->caller < 1 || step->caller > step - run->steps)
            return;
        step = &run->steps[step->caller - 1];
    }
}

void add_state(text *to, const recording *run, uint32_t number, size_t rows)
{
    const recorded_step *step = &run->steps[number - 1];
    if (number == run->count && run->judged.place.proof) {
        add_ending(to, run);
        return;
    }
    long around = rows < 30 ? 2 : 4, first = step->line > around ? step->line - around : 1;
    for (long line = first; line <= first + 2 * around; line++)
        add_code_line(to, run, line, line == step->line);
    add_sentences(to, step);
    if (*step->kept) {
        write_sentence(text_sink(to), MARK("Outside the calls:"), NULL);
        text_add(to, " ", 1);
        add_harmless(to, step->kept);
        text_add(to, "\n", 1);
    }
    add_stack(to, run, step, around + 1);
}

static bool is_logged(const recorded_step *step)
{
    text unused = {0};
    bool logged = false;
    for (const char *at = step->says; at < step->end;)
        logged |= take_sentence(&at, step->end, 0, &unused) > 0;
    text_free(&unused);
    return logged;
}

uint32_t next_step_at(const recording *run, uint32_t number, int32_t x)
{
    const recorded_step *step = &run->steps[number % run->count];
    while (step->depth > 0 && !(step->depth > 1 && step->node == x && is_logged(step)))
        step++;
    return (uint32_t)(step - run->steps) + 1;
}
