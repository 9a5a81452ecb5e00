#include "grade/row.h"

#include "io/harmless.h"
#include "test/extract/pattern.h"

#include <string.h>

enum { FILE_NAME, LANGUAGE, STATUS, SCORE, FIRST_COUNT, FAILING_CASE = FIRST_COUNT + 4, PATTERN, REMARK, COLUMNS };
enum { LONGEST_CASE = 1000, LONGEST_MESSAGE = 300 };

static const char *const names[COLUMNS] = {"file",         "language",   "status",      "score",
                                           "true_right",   "true_cases", "false_right", "false_cases",
                                           "failing_case", "pattern",    "remark"};

void add_csv_header(text *to)
{
    for (int column = 0; column < COLUMNS; column++)
        text_print(to, "%s%c", names[column], column + 1 < COLUMNS ? ',' : '\n');
}

/* A spreadsheet takes a cell that starts with =, +, - or @ for a formula, also in full width, unless an apostrophe
 * comes first. In many countries it starts a new cell at each semicolon. */
static void add_csv_cell(text *to, const text *value)
{
    static const char formula[] = "^[ \"]*([-+=@]|\xEF\xBC[\x8B\x8D\x9D\xA0])";
    text safe = {0};
    write_harmless(text_sink(&safe), value->bytes, value->size, "");
    span all = span_of_text(&safe);
    const char *quote = strpbrk(all.start, ",;\"") ? "\"" : "";
    text_print(to, "%s", quote);
    for (const char *at = all.start; at < all.end; at++) {
        if ((at == all.start || at[-1] == ';') && matches(formula, (span){at, all.end}))
            text_add(to, "'", 1);
        text_add(to, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    }
    text_print(to, "%s", quote);
    text_free(&safe);
}

static void fill_verdict(text *cells, const verdict *judged, const score *counted)
{
    const trial *failing = &judged->found.failing;
    bool passed = judged->found.outcome.kind == PASSED;
    size_t counts[] = {counted->right[true], counted->cases[true], counted->right[false], counted->cases[false]};
    text_print(&cells[SCORE], "%u", points_of(counted, passed));
    for (int i = 0; i < 4; i++)
        text_print(&cells[FIRST_COUNT + i], "%zu", counts[i]);
    if (!passed && failing->file && failing->size > LONGEST_CASE)
        text_print(&cells[FAILING_CASE], "case %zu of %s", failing->place, failing->file);
    else if (!passed)
        text_print(&cells[FAILING_CASE], "%.*s %u %d", list_size(failing), failing->lines, failing->n, failing->x);
    text_print(&cells[PATTERN], "%s", judged->reason.pattern ? judged->reason.pattern : "");
}

void add_row(text *to, const row *graded, bool json)
{
    text cells[COLUMNS] = {0};
    text_print(&cells[FILE_NAME], "%s", graded->file);
    text_print(&cells[LANGUAGE], "%s", graded->language ? graded->language : "");
    text_print(&cells[STATUS], "%s", graded->judged ? status_of(&graded->judged->found) : "error");
    text_print(&cells[REMARK], "%s", span_of_text(&graded->remark).start);
    if (graded->judged)
        fill_verdict(cells, graded->judged, &graded->counted);
    for (int column = 0; column < COLUMNS; column++) {
        text *cell = &cells[column];
        text_print(to, "%s", column ? "," : json ? "{" : "");
        if (json)
            text_print(to, "\"%s\":", names[column]);
        if (cell->size == 0 || (column >= SCORE && column < FAILING_CASE))
            text_print(to, "%s", cell->size ? cell->bytes : json ? "null" : "");
        else if (json)
            write_json_string(text_sink(to), cell->bytes, cell->size);
        else
            add_csv_cell(to, cell);
        text_free(cell);
    }
    text_print(to, "%s\n", json ? "}" : "");
}

void remark_on_messages(row *graded, const text *messages)
{
    span all = span_of_text(messages), telling = {0};
    bool is_error = false;
    /* The first line that names an error, or else the last. */
    for (span line = first_line_of(all); line.start < all.end; line = line_after(line, all)) {
        span start = {line.start + strspn(line.start, " "), line.end};
        start.end = span_size(start) > LONGEST_MESSAGE ? start.start + LONGEST_MESSAGE : start.end;
        if (span_size(start) == 0 || (is_error && !matches("^It ran out of memory", start)))
            continue;
        telling = start;
        is_error = matches("[Ee]rror[]: []|Exception(:|$)|panic|[Oo]verflow", start);
    }
    if (telling.start)
        text_print(&graded->remark, "%s%.*s", graded->remark.size ? ": " : "", (int)span_size(telling), telling.start);
}
