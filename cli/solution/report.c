#include "solution/report.h"

#include "io/harmless.h"
#include "io/text.h"
#include "solution/excerpt.h"
#include "solution/language.h"
#include "solution/mending.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { MOST_EARLIER_CASES = 10, LONGEST_CASE = 1000, DEFAULT_COLUMNS = 100, GAP = 6, MOST_ROWS = 24 };
enum { MOST_PRINTED = 128 * 1024 }; /* under 1 MB in JSON, even if every byte is escaped */

report_style style_asked(const arguments *args)
{
    const char *tag = given(args, OPT_LANG) ? args->option[OPT_LANG].text : locale_language();
    td_tree *tree = NULL;
    td_game *game = NULL;
    td_error error;
    /* Only a game tells whether the library speaks a language. */
    must(td_tree_from_array(&(int32_t){1}, 1, TD_LAYOUT_LEVEL, &tree, NULL));
    must(td_game_new(tree, &game, NULL));
    bool is_known = td_game_set_language(game, tag, &error) == TD_OK;
    td_game_free(game);
    td_tree_free(tree);
    if (!is_known && given(args, OPT_LANG)) {
        char *others = command_takes(args->command, OPT_LANGUAGE) ? describe_languages() : NULL;
        complain("--lang cannot be '%s': %s%s%s", quote(tag).text, error.message, others ? ". For --language: " : "",
                 others ? others : "");
        free(others);
        exit(EXIT_TROUBLE);
    }
    return (report_style){tag, output_style(), given(args, OPT_VERBOSE), given(args, OPT_JSON),
                          given(args, OPT_SHOW_FIX)};
}

void describe_file(verdict *result, const solution *file)
{
    result->name = file->name;
    result->is_traceable = file->language == language_named("python") && strcmp(file->path, "-") != 0;
    result->language = file->named;
    result->left_out = (const size_t(*)[2])file->left_out;
    result->left_out_count = file->left_out_count;
    result->versions = file->versions_run;
    result->version = file->version;
    result->version_line = file->version_line;
    result->may_mean_python_2 = file->may_mean_python_2;
}

static void add_printed(text *to, const text *printed, bool whole)
{
    size_t start = whole || printed->size <= MOST_PRINTED ? 0 : printed->size - MOST_PRINTED;
    while (start > 0 && (printed->bytes[start] & 0xC0) == 0x80)
        start++; /* to the start of a character */
    text_print(to, ",\"printed\":");
    write_json_string(text_sink(to), printed->bytes + start, printed->size - start);
}

static void add_json(text *to, const verdict *result, bool verbose)
{
    const finding *found = &result->found;
    bool passed = found->outcome.kind == PASSED;
    text_print(to, "{\"passed\":%s,\"cases\":%zu,\"failure\":%s", passed ? "true" : "false", found->tried,
               passed ? "null" : "{");
    if (!passed) {
        add_failure_json(to, found, &result->reason);
        add_where_json(to, &result->place);
        if (found->outcome.printed.size > 0)
            add_printed(to, &found->outcome.printed, verbose);
        text_print(to, "}");
    }
    for (size_t i = 0; i < result->left_out_count; i++)
        text_print(to, "%s[%zu,%zu]%s", i ? "," : ",\"left_out\":[", result->left_out[i][0], result->left_out[i][1],
                   i + 1 < result->left_out_count ? "" : "]");
    if (passed && result->speed.kind != NOT_MEASURED)
        text_print(to, ",\"growth\":\"%s\"", name_of_growth(result->speed.kind));
    if (!passed && result->version) {
        text_print(to, ",\"version\":");
        write_json_string(text_sink(to), result->version, strlen(result->version));
    }
    text_print(to, "}\n");
}

static report report_for(const report_style *style)
{
    return (report){.language = style->language,
                    .columns = style->look.columns ? style->look.columns : DEFAULT_COLUMNS};
}

static void add_part(text *to, const char *before, const text *sentences)
{
    if (sentences->size > 0)
        text_print(to, "%s%s", before, sentences->bytes);
}

static void add_in_a_row(text *to, const char *quote, const trial *which)
{
    text_print(to, "%s%.*s%s %" PRIu32 " %" PRId32 "\n", quote, list_size(which), which->lines, quote, which->n,
               which->x);
}

static bool is_long(const trial *which)
{
    return which->file && which->size > LONGEST_CASE;
}

/* `sentence` names the case's {place} and {file}, or has the {case} itself. It is not wrapped, which would cut either.
 */
static void say_of_case(text *to, report said, const char *sentence, const trial *which)
{
    text value = {0};
    said.columns = 0;
    if (is_long(which)) {
        write_harmless(text_sink(&value), which->file, strlen(which->file), "");
    } else {
        add_in_a_row(&value, "", which);
        value.bytes[value.size - 1] = '\0';
    }
    SAY(&said, to, sentence, "place", NUMBER((int64_t)which->place), "file", value.bytes, "case", value.bytes, "x",
        NUMBER(which->x));
    text_free(&value);
}

static void add_whole_case(text *to, const report *said, const trial *which)
{
    if (is_long(which))
        say_of_case(to, *said, MARK("Case {place} of {file}, with x = {x}"), which);
    else
        text_add(to, which->lines, which->size);
}

void report_output(text *to, const trial *passed, const outcome *result, const report_style *style)
{
    if (result->printed.size + result->complained.size == 0)
        return;
    say_of_case(to, report_for(style),
                is_long(passed) ? MARK("On case {place} of {file} it printed:") : MARK("On {case} it printed:"),
                passed);
    add_lines(to, &result->printed);
    add_lines(to, &result->complained);
}

static void add_view(text *to, const trial *which, td_view view, const report_style *style)
{
    td_tree *tree = tree_of_trial(which);
    td_game *game = NULL;
    td_style look = style->look;
    must(td_game_new(tree, &game, NULL));
    td_game_set_language(game, style->language, NULL); /* a locale with no catalogue gets English */
    must(td_game_play(game, which->x, NULL));
    if (view == TD_VIEW_TEXT) {
        must(td_game_set(game, TD_SET_BARE, 1, NULL));
        look = (td_style){.unicode = look.unicode, .no_spoilers = true};
    }
    must(td_game_write(game, view, &look, text_sink(to), NULL));
    td_game_free(game);
    td_tree_free(tree);
}

/* Enough for the captions' languages: Chinese is twice as wide, and Thai marks stand on the letter before them. */
static size_t width_of_line(const char *line)
{
    size_t width = 0;
    for (const unsigned char *at = (const unsigned char *)line; *at && *at != '\n'; at++) {
        int code = *at == 0xE0 ? (at[1] & 0x3F) << 6 | (at[2] & 0x3F) : 0;
        bool is_mark = code == 0xE31 || (code >= 0xE34 && code <= 0xE3A) || (code >= 0xE47 && code <= 0xE4E);
        width += (size_t)((*at & 0xC0) != 0x80 && !is_mark) + (*at >= 0xE3);
    }
    return width;
}

static const char *next_line(const char *line)
{
    return *line ? strchr(line, '\n') + 1 : line;
}

static size_t width_of(const text *lines, size_t widest)
{
    for (const char *line = lines->bytes; line && *line; line = next_line(line))
        widest = width_of_line(line) > widest ? width_of_line(line) : widest;
    return widest;
}

/* Sets lines beside those of `left`, which may be at most `width` wide. */
static void add_beside(text *to, const text *left, const text *right, size_t width)
{
    for (const char *a = left->bytes, *b = right ? right->bytes : ""; *a || *b; a = next_line(a), b = next_line(b))
        text_print(to, "  %.*s%*s%.*s\n", (int)strcspn(a, "\n"), a, *b ? (int)(width + GAP - width_of_line(a)) : 0, "",
                   (int)strcspn(b, "\n"), b);
}

/* The cases that prove the pattern, each over its caption, and side by side where they fit. */
static void add_proof(text *to, const report *said, const plan *shown, const report_style *style)
{
    text pictures[MOST_SHOWN] = {0};
    const text *captions[MOST_SHOWN] = {&said->parts[SAY_FIRST], &said->parts[SAY_SECOND]};
    size_t widths[MOST_SHOWN] = {0};
    for (size_t i = 0; i < shown->count && i < MOST_SHOWN; i++) {
        add_in_a_row(&pictures[i], "", &shown->trials[i]);
        add_view(&pictures[i], &shown->trials[i], TD_VIEW_TEXT, style);
        widths[i] = width_of(&pictures[i], width_of(captions[i], 0));
    }
    bool fit = shown->count == 2 && 2 + widths[0] + GAP + widths[1] <= said->columns;
    for (size_t i = 0; i < (fit ? 1 : shown->count) && i < MOST_SHOWN; i++) {
        text_add(to, "\n", 1);
        add_beside(to, &pictures[i], fit ? &pictures[1] : NULL, widths[0]);
        add_beside(to, captions[i], fit ? captions[1] : NULL, widths[0]);
    }
    text_free(&pictures[0]);
    text_free(&pictures[1]);
}

/* A file's name as a shell takes it. One with control characters cannot be shown as it is, and is escaped. */
static void add_for_shell(text *to, const char *name)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    const char *quote = name[strspn(name, plain)] ? "'" : "";
    text_print(to, "%s", quote);
    for (size_t size; *name; name += size) {
        size = *name == '\'' ? 1 : strcspn(name, "'");
        write_harmless(text_sink(to), *name == '\'' ? "'\\''" : name, *name == '\'' ? 4 : size, "");
    }
    text_print(to, "%s ", quote);
}

static void add_trace_command(text *to, const verdict *result, const trial *which)
{
    text_print(to, "  treeduel trace %s", result->is_traceable ? "--solution " : "");
    if (result->is_traceable)
        add_for_shell(to, result->name);
    if (result->is_traceable && result->language)
        text_print(to, "--language %s ", result->language);
    add_in_a_row(to, "'", which);
}

static void add_got(text *to, const report *said, const outcome *ending)
{
    if (ending->kind != CRASH)
        add_part(to, "", &said->parts[SAY_GOT]);
    else if (WIFSIGNALED(ending->status))
        SAY(said, to, "Got:      no answer: it died of signal {number} ({name})", "number",
            NUMBER(WTERMSIG(ending->status)), "name", strsignal(WTERMSIG(ending->status)));
    else
        SAY(said, to, "Got:      no answer: it stopped with exit code {number}", "number",
            NUMBER(WEXITSTATUS(ending->status)));
}

static void add_history(text *to, const report *said, const finding *found)
{
    text_print(to, "\n%s\n", said->parts[SAY_HISTORY].bytes);
    for (size_t i = 0; i < found->after_count && i < MOST_EARLIER_CASES; i++)
        add_whole_case(to, said, &found->after[i]);
    if (found->after_count > MOST_EARLIER_CASES)
        SAY(said, to, "... and {count} more, which --json lists", "count",
            NUMBER((int64_t)found->after_count - MOST_EARLIER_CASES));
}

/* Which part of the file the verdict is on. */
static void add_scope(text *to, const report *said, const verdict *result, const char *before)
{
    text name = {0}, lines = {0}, scope = {0};
    if (result->found.outcome.kind != PASSED && result->version) {
        write_harmless(text_sink(&name), result->version, strlen(result->version), "");
        SAY(said, &scope, "The file has several versions. This is {name}, on line {line}.", "name",
            name.size ? name.bytes : "", "line", NUMBER((int64_t)result->version_line));
    } else if (result->found.outcome.kind == PASSED && result->versions > 1) {
        SAY(said, &scope, "So did each of the file's {count} versions.", "count", NUMBER((int64_t)result->versions));
    }
    for (size_t i = 0; i < result->left_out_count; i++) {
        text_print(&lines, "%s%zu", i ? ", " : "", result->left_out[i][0]);
        if (result->left_out[i][1] > result->left_out[i][0])
            text_print(&lines, "-%zu", result->left_out[i][1]);
    }
    if (lines.size > 0)
        SAY(said, &scope, "This is not the whole file, which the judge may refuse. Lines left out: {lines}.", "lines",
            lines.bytes);
    if (result->may_mean_python_2)
        SAY(said, &scope, "This verdict is for Python 3. For Python 2, give --language python2.");
    add_part(to, before, &scope);
    text_free(&name);
    text_free(&lines);
    text_free(&scope);
}

/* To fit a screen, it has a picture only if that is low, and is one sentence after the pictures of a proof. */
static void add_right_answer(text *to, const report *said, const trial *which, bool after_proof,
                             const report_style *style)
{
    if (after_proof && which->n > 1) {
        SAY(said, to,
            which->expected ? MARK("Blue wins by taking the largest region, which has {size} of the {n} nodes.")
                            : MARK("Red wins. Blue cannot cross x, and the largest region has only {size} of the {n} "
                                   "nodes."),
            "size", NUMBER(which->largest), "n", NUMBER(which->n));
        return;
    }
    text drawn = {0};
    size_t rows = 0;
    if (!after_proof && !is_long(which))
        add_view(&drawn, which, TD_VIEW_EXPLANATION, style);
    for (const char *line = drawn.bytes; line && *line; line = next_line(line))
        rows++;
    if (rows > 0 && rows <= MOST_ROWS)
        add_part(to, "", &drawn);
    else
        add_view(to, which, TD_VIEW_VERDICT, style);
    text_free(&drawn);
}

static void add_failure(text *to, const report *said, const verdict *result, const report_style *style)
{
    const finding *found = &result->found;
    const trial *failing = &found->failing, *shown = result->reason.shown.trials;
    bool is_shown = shown && is_same_case(shown, failing);
    /* No case is drawn twice. */
    bool has_proof = shown && (!is_shown || result->reason.shown.count > 1);
    text_add(to, "\n", 1);
    add_whole_case(to, said, failing);
    add_part(to, "\n", &said->parts[SAY_EXPECTED]);
    add_got(to, said, &found->outcome);
    add_scope(to, said, result, "\n");
    if (found->after)
        add_history(to, said, found);
    add_part(to, "\n", &said->parts[SAY_SEEN]);
    if (has_proof)
        add_proof(to, said, &result->reason.shown, style);
    add_part(to, "\n", &said->parts[SAY_CAUSE]);
    add_excerpts(to, said, &found->outcome, result->name, style->verbose);
    text_add(to, "\n", 1);
    if (has_proof)
        say_of_case(to, *said, MARK("The right answer to {case}:"), failing);
    add_right_answer(to, said, failing, has_proof, style);
    if (is_long(failing))
        return;
    text_add(to, "\n", 1);
    SAY(said, to,
        result->is_traceable ? MARK("Watch what your own code does:") : MARK("Watch a right algorithm on this case:"));
    add_trace_command(to, result, failing);
    if (result->is_traceable && shown && failing->n == 1)
        add_trace_command(to, result, shown);
}

static void add_pass(text *to, const report *said, const verdict *result)
{
    add_scope(to, said, result, "");
    if (result->speed.kind != NOT_MEASURED)
        word_growth(said, to, &result->speed);
    else if (result->found.exhaustive && result->name)
        SAY(said, to, "Is it O(n)? --growth times it on larger trees.");
}

void report_verdict(text *to, const verdict *result, const report_style *style)
{
    if (style->json) {
        add_json(to, result, style->verbose);
        return;
    }
    report said = report_for(style);
    said.timeout = result->timeout;
    word_report(&said, &result->found, &result->reason, &result->place);
    add_part(to, "", &said.parts[SAY_HEADLINE]);
    if (result->found.outcome.kind == PASSED)
        add_pass(to, &said, result);
    else
        add_failure(to, &said, result, style);
    free_report(&said);
}

static void add_code(text *to, const char *mark, const char *number, const char *lines)
{
    for (const char *line = lines; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        text_print(to, "%s %3s | ", mark, number);
        write_harmless(text_sink(to), line, strcspn(line, "\n"), "\t");
        text_add(to, "\n", 1);
    }
}

void report_place(text *to, const verdict *result, const report_style *style)
{
    const where *place = &result->place;
    bool shows_fix = is_edit(place) && style->show_fix;
    report said = report_for(style);
    word_report(&said, &result->found, &result->reason, place);
    add_part(to, "\n", &said.parts[SAY_PLACE]);
    for (size_t i = 0; i < 2 && place->lines[i]; i++) {
        add_code(to, shows_fix ? "-" : " ", NUMBER((int64_t)place->lines[i]), place->old[i].bytes);
        add_code(to, "+", "", shows_fix ? place->mended[i].bytes : "");
    }
    if (is_edit(place) && !shows_fix)
        SAY(&said, to, "Think first, and then see the change with treeduel test --show-fix.");
    free_report(&said);
}

void free_verdict(verdict *result)
{
    free_where(&result->place);
    free_finding(&result->found);
    free_why(&result->reason);
}
