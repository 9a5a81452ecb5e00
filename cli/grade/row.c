#include "grade/marking.h"

#include "io/harmless.h"
#include "io/pattern.h"

#include <string.h>
#include <sys/wait.h>

enum { FILE_NAME, LANGUAGE, STATUS, SCORE, FIRST_COUNT, FAILING_CASE = FIRST_COUNT + 4 };
enum { PATTERN = FAILING_CASE + 1, REMARK, STUDENT, ID, FIX_LINE, COLUMNS };
enum { LONGEST_CASE = 1000, LONGEST_MESSAGE = 300, MOST_RANGES = 20 };

static const char *const names[COLUMNS] = {"file",       "language",    "status",      "score",        "true_right",
                                           "true_cases", "false_right", "false_cases", "failing_case", "pattern",
                                           "remark",     "student",     "id",          "fix_line"};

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

/* Adds the line of a compiler's or a runtime's messages that tells most: the first that names an error, or the last.
 * A limit that was passed tells more than any, and so does a sanitizer's summary of anything but an ABRT. */
static void remark_on_messages(text *remark, const text *messages)
{
    span all = span_of_text(messages), telling = {0};
    bool is_error = false;
    for (span line = first_line_of(all); line.start < all.end; line = line_after(line, all)) {
        span start = {line.start + strspn(line.start, " "), line.end};
        start.end = span_size(start) > LONGEST_MESSAGE ? start.start + LONGEST_MESSAGE : start.end;
        if (span_size(start) == 0 || matches("^==[0-9]+==", start) ||
            (is_error && !matches("^(It ran out of|SUMMARY: AddressSanitizer: [^A])", start)))
            continue;
        telling = start;
        is_error = matches("[Ee]rror[]: []|Exception(:|$)|^SUMMARY|Assertion|^what\\(|panic|[Oo]verflow", start);
    }
    if (telling.start)
        text_print(remark, ": %.*s", (int)span_size(telling), telling.start);
}

static text *next_clause(text *remark)
{
    text_add(remark, "; ", remark->size ? 2 : 0);
    return remark;
}

static void remark_on_verdict(text *remark, const verdict *judged)
{
    const outcome *result = &judged->found.outcome;
    for (size_t i = 0; i < judged->left_out_count && i < MOST_RANGES; i++) {
        text_print(i ? remark : next_clause(remark), "%s%zu", i ? ", " : "lines left out: ", judged->left_out[i][0]);
        if (judged->left_out[i][1] > judged->left_out[i][0])
            text_print(remark, "-%zu", judged->left_out[i][1]);
    }
    if (result->kind != PASSED && judged->version)
        text_print(next_clause(remark), "the version on line %zu", judged->version_line);
    if (judged->found.after) {
        text_print(next_clause(remark), "right alone, but wrong after other cases");
    } else if (result->kind == TIMEOUT) {
        text_print(next_clause(remark), "no answer within %g s", judged->timeout);
    } else if (result->kind == CRASH || (result->kind == WRONG_ANSWER && result->answer == '?')) {
        text_print(next_clause(remark), "%s", result->kind == CRASH ? "it crashed" : "neither true nor false");
        if (result->kind == CRASH && result->complained.size == 0)
            text_print(remark, ": %s", WIFSIGNALED(result->status) ? strsignal(WTERMSIG(result->status)) : "it exited");
        remark_on_messages(remark, &result->complained);
    }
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
    remark_on_verdict(&cells[REMARK], judged);
    if (is_edit(&judged->place))
        text_print(&cells[FIX_LINE], "%zu", judged->place.lines[0]);
}

void add_row(text *to, const row *graded, bool json)
{
    text cells[COLUMNS] = {0};
    const solution *file = &graded->file;
    text_print(&cells[FILE_NAME], "%s", graded->name);
    text_print(&cells[LANGUAGE], "%s", file->language ? file->language->folder : "");
    text_print(&cells[STUDENT], "%s", graded->of->student);
    text_print(&cells[ID], "%s", graded->of->id);
    if (file->refusal.kind) {
        text_print(&cells[STATUS], "%s", strcmp(file->refusal.kind, SEVERAL) == 0 ? SEVERAL : "error");
        text_print(&cells[REMARK], "%.4000s", file->refusal.message);
        remark_on_messages(&cells[REMARK], &file->refusal.details);
    } else {
        text_print(&cells[STATUS], "%s", status_of(&graded->judged.found));
        text_add(&cells[REMARK], span_of_text(&graded->doubt).start, graded->doubt.size);
        fill_verdict(cells, &graded->judged, &graded->counted);
    }
    for (int column = 0; column < COLUMNS; column++) {
        text *cell = &cells[column];
        text_print(to, "%s", column ? "," : json ? "{" : "");
        if (json)
            text_print(to, "\"%s\":", names[column]);
        if (cell->size == 0 || (column >= SCORE && column < FAILING_CASE) || column == FIX_LINE)
            text_print(to, "%s", cell->size ? cell->bytes : json ? "null" : "");
        else if (json)
            write_json_string(text_sink(to), cell->bytes, cell->size);
        else
            add_csv_cell(to, cell);
        text_free(cell);
    }
    text_print(to, "%s\n", json ? "}" : "");
}

void add_report(text *to, const row *graded, const report_style *style)
{
    const solution *file = &graded->file;
    text raw = {0};
    text_add(&raw, span_of_text(&file->remarks).start, file->remarks.size);
    if (file->refusal.kind) {
        word_refusal(&raw, &file->refusal, graded->name);
        text_add(&raw, "\n", raw.bytes[raw.size - 1] != '\n');
    }
    write_harmless(text_sink(to), raw.bytes, raw.size, "\n\t");
    if (!file->refusal.kind) {
        report_verdict(to, &graded->judged, style);
        report_place(to, &graded->judged, style);
    }
    text_free(&raw);
}
