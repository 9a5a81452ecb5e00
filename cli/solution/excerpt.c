#include "solution/excerpt.h"

#include "io/harmless.h"
#include "solution/messages.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 14, MOST_FRAMES = 8, LONGEST_LINE = 160 };

static void add_cut_lines(text *to, span lines, size_t longest)
{
    for (span line = first_line_of(lines); line.start < lines.end; line = line_after(line, lines)) {
        bool is_cut = span_size(line) > longest;
        text_add(to, "  ", 2);
        size_t size = is_cut ? longest : span_size(line);
        while (is_cut && size > 0 && (line.start[size] & 0xC0) == 0x80)
            size--; /* to the start of a character */
        write_harmless(text_sink(to), line.start, size, "\t");
        text_print(to, is_cut ? "...\n" : "\n");
    }
}

void add_lines(text *to, const text *lines)
{
    add_cut_lines(to, span_of_text(lines), SIZE_MAX);
}

static void add_excerpt(text *to, const report *said, bool is_message, span all, bool whole)
{
    static const char *const headings[2][2] = {
        {MARK("It printed:"), MARK("It printed (the last lines; --verbose shows all):")},
        {MARK("Its messages:"), MARK("Its messages (the last lines; --verbose shows all):")}};
    size_t lines = 0;
    span shown = all;
    for (span line = first_line_of(all); line.start < all.end && !whole; line = line_after(line, all))
        if (++lines > MOST_LINES)
            shown.start = line_after(first_line_of(shown), shown).start;
    if (span_size(shown) == 0)
        return;
    text_add(to, "\n", 1);
    SAY(said, to, headings[is_message][lines > MOST_LINES]);
    add_cut_lines(to, shown, whole ? SIZE_MAX : LONGEST_LINE);
}

/* Of a runtime's long report of its own death, the cause and the places in the solution matter. */
void add_excerpts(text *to, const report *said, const outcome *result, const char *file, bool whole)
{
    add_excerpt(to, said, false, span_of_text(&result->printed), whole);
    span all = span_of_text(&result->complained);
    span cause = find_match(
        "(Assertion '|It was stopped|AddressSanitizer: |fatal (runtime )?error: |[^\n]*[0-9]: runtime error: )[^\n]*",
        all);
    if (whole || !file || !cause.start) {
        add_excerpt(to, said, true, all, whole);
        return;
    }
    span details = find_match(" on (unknown )?address", cause);
    add_excerpt(to, said, true, (span){cause.start, details.start ? details.start : cause.end}, false);
    int frames = 0;
    for (span line = line_after(cause, all); line.start < all.end; line = line_after(line, all)) {
        char *copy = need(strndup(line.start, span_size(line)));
        const char *place = strstr(copy, file);
        if (place && !strstr(copy, "SUMMARY") && frames++ < MOST_FRAMES) {
            text_print(to, "      at ");
            write_harmless(text_sink(to), place, strlen(file) + strcspn(place + strlen(file), " "), "");
            text_print(to, "\n");
        }
        free(copy);
    }
}
