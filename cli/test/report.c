#include "test/report.h"

#include "io/harmless.h"
#include "io/output.h"
#include "test/messages.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static const char *answer_word(char answer, const char *none)
{
    return answer == 't' ? "true" : answer == 'f' ? "false" : none;
}

static void print_json_case(const trial *which)
{
    print("\"root\":%.*s,\"n\":%" PRIu32 ",\"x\":%" PRId32, (int)strcspn(which->lines, "\n"), which->lines, which->n,
          which->x);
}

void report_json(const finding *found)
{
    static const char *const kinds[] = {[WRONG_ANSWER] = "wrong-answer", [CRASH] = "crash", [TIMEOUT] = "timeout"};
    bool passed = found->outcome.kind == PASSED;
    print("{\"passed\":%s,\"cases\":%zu,\"failure\":%s", passed ? "true" : "false", found->tried,
          passed ? "null}\n" : "");
    if (passed)
        return;
    print("{\"kind\":\"%s\",", found->after ? "stale-state" : kinds[found->outcome.kind]);
    print_json_case(&found->failing);
    print(",\"expected\":%s,\"got\":%s", found->failing.expected ? "true" : "false",
          answer_word(found->outcome.answer, "null"));
    for (size_t i = 0; found->after && i < found->after_count; i++) {
        print(i ? ",{" : ",\"after\":[{");
        print_json_case(&found->after[i]);
        print(i + 1 < found->after_count ? "}" : "}]");
    }
    if (found->outcome.printed.size > 0) {
        print(",\"printed\":");
        write_json_string(output_sink(), found->outcome.printed.bytes, found->outcome.printed.size);
    }
    print("}}\n");
}

enum { MOST_LINES = 14, MOST_FRAMES = 8, LONGEST_LINE = 160, MOST_EARLIER_CASES = 10 };

static void show_lines(td_sink to, span lines, size_t longest)
{
    for (span line = first_line_of(lines); line.start < lines.end; line = line_after(line, lines)) {
        bool is_cut = span_size(line) > longest;
        to.write(to.context, "  ", 2);
        size_t size = is_cut ? longest : span_size(line);
        while (is_cut && size > 0 && (line.start[size] & 0xC0) == 0x80)
            size--; /* to the start of a character */
        write_harmless(to, line.start, size, "\t");
        to.write(to.context, is_cut ? "...\n" : "\n", is_cut ? 4 : 1);
    }
}

static void show_output(td_sink to, const trial *passed, const outcome *result)
{
    if (result->printed.size + result->complained.size == 0)
        return;
    char *heading = format_string("On %.*s %" PRIu32 " %" PRId32 " it printed:\n", (int)strcspn(passed->lines, "\n"),
                                  passed->lines, passed->n, passed->x);
    to.write(to.context, heading, strlen(heading));
    free(heading);
    show_lines(to, span_of_text(&result->printed), SIZE_MAX);
    show_lines(to, span_of_text(&result->complained), SIZE_MAX);
}

void report_output(const trial *passed, const outcome *result)
{
    show_output(output_sink(), passed, result);
}

void report_output_aside(const trial *passed, const outcome *result)
{
    show_output(message_sink(), passed, result);
}

static void print_excerpt(const char *heading, span said, bool whole)
{
    size_t lines = 0;
    span shown = said;
    for (span line = first_line_of(said); line.start < said.end && !whole; line = line_after(line, said))
        if (++lines > MOST_LINES)
            shown.start = line_after(first_line_of(shown), shown).start;
    if (span_size(shown) > 0)
        print("\n%s%s:\n", heading, lines > MOST_LINES ? " (the last lines; --verbose shows all)" : "");
    show_lines(output_sink(), shown, whole ? SIZE_MAX : LONGEST_LINE);
}

/* Of a runtime's long report of its own death, the cause and the places in the solution matter. */
static void print_messages(const char *file, span said, bool whole)
{
    span cause = find_match(
        "(Assertion '|It was stopped|AddressSanitizer: |fatal error: |[^\n]*[0-9]: runtime error: )[^\n]*", said);
    if (whole || !file || !cause.start) {
        print_excerpt("Its messages", said, whole);
        return;
    }
    span details = find_match(" on (unknown )?address", cause);
    print_excerpt("Its messages", (span){cause.start, details.start ? details.start : cause.end}, false);
    int frames = 0;
    for (span line = line_after(cause, said); line.start < said.end; line = line_after(line, said)) {
        char *copy = need(strndup(line.start, span_size(line)));
        const char *place = strstr(copy, file);
        if (place && !strstr(copy, "SUMMARY") && frames++ < MOST_FRAMES) {
            print("      at ");
            write_harmless(output_sink(), place, strlen(file) + strcspn(place + strlen(file), " "), "");
            print("\n");
        }
        free(copy);
    }
}

static void print_actual(const subject *tested, const outcome *result)
{
    print("Got:      ");
    if (result->kind == WRONG_ANSWER)
        print("%s\n", answer_word(result->answer, "neither true nor false"));
    else if (result->kind == TIMEOUT)
        print("no answer within %g s\n", tested->timeout);
    else if (WIFSIGNALED(result->status))
        print("no answer: it died of signal %d (%s)\n", WTERMSIG(result->status), strsignal(WTERMSIG(result->status)));
    else
        print("no answer: it stopped with exit code %d\n", WEXITSTATUS(result->status));
}

static void print_history(const finding *found)
{
    print("\nAlone, this case passes. It fails in the same process after %s:\n\n",
          found->after_count == 1 ? "this case" : "these cases");
    for (size_t i = 0; i < found->after_count && i < MOST_EARLIER_CASES; i++)
        put_bytes(found->after[i].lines, found->after[i].size);
    if (found->after_count > MOST_EARLIER_CASES)
        print("... and %zu more, which --json lists\n", found->after_count - MOST_EARLIER_CASES);
    print("\nA global, static or class variable keeps its value from case to case, as it does on the judge.\n"
          "Reset it at the start of each call.\n");
}

static void print_explanation(const trial *failing)
{
    td_tree *tree = NULL;
    td_game *game = NULL;
    td_style style = output_style();
    must(td_tree_from_text(failing->lines, failing->size, TD_LAYOUT_LEVEL, &tree, NULL));
    must(td_game_new(tree, &game, NULL));
    must(td_game_play(game, failing->x, NULL));
    print("\n");
    must(td_game_write(game, TD_VIEW_EXPLANATION, &style, output_sink(), NULL));
    td_game_free(game);
    td_tree_free(tree);
    print("\nWatch a right algorithm on this case:\n  treeduel trace '%.*s' %" PRIu32 " %" PRId32 "\n",
          (int)strcspn(failing->lines, "\n"), failing->lines, failing->n, failing->x);
}

void report_in_words(const subject *tested, const plan *cases, const finding *found, bool verbose)
{
    static const char *const kinds[] = {[WRONG_ANSWER] = "Wrong answer", [CRASH] = "Crash", [TIMEOUT] = "Timeout"};
    if (found->outcome.kind == PASSED) {
        print("Passed %zu case%s", found->tried, found->tried == 1 ? "" : "s");
        if (cases->exhaustive)
            print(": every shape with every x up to %" PRIu32 " nodes, and larger trees up to 99", cases->exhaustive);
        print(".\n");
        return;
    }
    print("%s on this case of %" PRIu32 " node%s:\n\n", found->after ? "Stale state" : kinds[found->outcome.kind],
          found->failing.n, found->failing.n == 1 ? "" : "s");
    put_bytes(found->failing.lines, found->failing.size);
    print("\nExpected: %s\n", found->failing.expected ? "true" : "false");
    print_actual(tested, &found->outcome);
    if (found->after)
        print_history(found);
    if (found->unrepeatable)
        print("\nIt did not fail when run again: the code depends on chance, timing or memory that was never set.\n");
    print_excerpt("It printed", span_of_text(&found->outcome.printed), verbose);
    print_messages(tested->name, span_of_text(&found->outcome.complained), verbose);
    print_explanation(&found->failing);
}
