#include "solution/solution.h"

#include "solution/messages.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ATTEMPTS = 30 };

static bool refuse_language(solution *file)
{
    char *all = describe_languages();
    if (file->named)
        refuse(&file->refusal, "unreadable", 0, "no language is called '%s'. %s", quote(file->named).text, all);
    else
        refuse(&file->refusal, "unreadable", 0, "cannot tell the language of %s: give --language. %s", file->name, all);
    free(all);
    return false;
}

/* With --language, the other languages' solutions are not asked about. */
static bool choose_blocks(solution *file)
{
    const block *unknown = NULL;
    for (block *each = file->blocks; each; each = each->next) {
        each->is_solution &= !file->named || each->language == file->language;
        if (each->is_solution && !each->language) {
            memset(file->lines + each->start_line, LINE_LEFT_OUT, each->end_line - each->start_line + 1);
            text_print(&file->remarks, "%s:%zu:1: note: left out this solution: its fence names no language of test\n",
                       file->name, each->start_line - 1);
            each->is_solution = false;
            unknown = each;
        }
        file->block_count += each->is_solution;
    }
    if (file->block_count > 0)
        return true;
    return unknown ? refuse_language(file)
                   : refuse(&file->refusal, "no-entry", 0, "%s has no fenced %s%sblock with a btreeGameWinningMove",
                            file->name, file->language ? file->language->name : "", file->language ? " " : "");
}

bool open_source(solution *file, const char *label)
{
    file->line_count = line_number(file->source.bytes, file->source.size);
    file->lines = need(calloc(file->line_count + 2, 1));
    file->blocks = file->is_markdown ? find_blocks(file->source.bytes, file->named)
                                     : whole_block(file->source.bytes, label, file->language);
    file->block = file->blocks;
    return choose_blocks(file);
}

bool open_solution(solution *file, const char *path, const char *named)
{
    spelling extension = spelling_of(path);
    const char *label = named ? named : extension.text;
    *file = (solution){.name = strcmp(path, "-") ? path : "<stdin>", .path = path};
    file->named = named && !means_markdown(named) ? named : NULL;
    file->is_markdown = means_markdown(label) || means_markdown(extension.text);
    file->language = named ? language_named(named) : language_with_extension(label);
    if (!file->language && !means_markdown(label))
        return refuse_language(file);
    const char *trouble = read_source(path, &file->source);
    if (trouble)
        return refuse(&file->refusal, "unreadable", 0, "cannot read %s: %s", file->name, trouble);
    return open_source(file, label);
}

/* After a syntax error, the parts of a file are not what they seem. Node.js has two that are none. */
static bool leave_out_blamed(extract *taken, span said)
{
    bool any = false;
    if (matches("SyntaxError|IndentationError|TabError|[Ss]yntax error|error TS1[01][0-9][0-9]:", said) &&
        !matches("SyntaxError: (await is only|[^\n]* JSON)", said))
        return false;
    for (span line = first_line_of(said); line.start < said.end; line = line_after(line, said))
        if (blamed_line(line))
            any |= leave_out_line(taken, blamed_line(line));
    return any;
}

/* The rules in their order. Returns false when nothing more can go. */
static bool take_more_out(extract *taken, span said)
{
    bool any = leave_out_blamed(taken, said);
    any |= leave_out_examples(taken);
    return any || leave_out_foreign_node(taken) || open_namespace(taken) || keep_only_marked(taken);
}

static bool blames_file(const subject *tested)
{
    span said = span_of_text(&tested->child.said[STREAM_ERR]), line = first_line_of(said);
    while (line.start < said.end && !blamed_line(line))
        line = line_after(line, said);
    return line.start < said.end;
}

/* Builds and starts it: as it stands, or else with less and less of its project. */
static attempt build(solution *file, subject *tested, text *warnings)
{
    extract *taken = &file->taken;
    write_build_script(taken, tested, file->path, file->named ? file->named : file->block->label);
    tested->name = file->name;
    for (int count = 1;; count++) {
        attempt ending = run_build_script(taken, tested, warnings);
        span said = span_of_text(&tested->child.said[STREAM_ERR]);
        bool versions_are_next = taken->bound && taken->version_count > 0 && !(taken->entry && blames_file(tested));
        if (ending == RUNS || ending == LACKS_SOMETHING || !tested->child.ended || count == MOST_ATTEMPTS ||
            versions_are_next || !take_more_out(taken, said))
            return ending;
    }
}

/* A range runs on over lines without code. */
static void list_left_out(solution *file, const unsigned char *lines)
{
    file->left_out = need(realloc(file->left_out, file->line_count * sizeof *file->left_out));
    file->left_out_count = 0;
    bool in_range = false;
    for (size_t line = 1; line <= file->line_count; line++) {
        if (lines[line] & LINE_LEFT_OUT) {
            if (!in_range)
                file->left_out[file->left_out_count++][0] = line;
            file->left_out[file->left_out_count - 1][1] = line;
        }
        in_range = lines[line] ? (lines[line] & LINE_LEFT_OUT) != 0 : in_range;
    }
}

static void describe_version(solution *file)
{
    const extract *taken = &file->taken;
    unsigned char *lines = need(calloc(file->line_count + 2, 1));
    flag_lines(taken, lines);
    flag_lines(taken, file->lines);
    list_left_out(file, lines);
    free(lines);
    note_losses(taken, file->name, &file->remarks);
    file->language = taken->language;
    file->version_line = taken->entry ? line_of_part(taken, taken->entry) : file->block->start_line;
    free(file->version);
    file->version = !taken->bound && taken->version_count > 1 ? full_name(taken->entry)
                    : file->block_count > 1                   ? need(strdup(taken->language->name))
                                                              : NULL;
}

static bool may_mean_python_2(const solution *file, span warnings)
{
    const extract *taken = &file->taken;
    return taken->language == language_named("python") &&
           !strchr(file->named ? file->named : file->block->label, '2') && !matches("is Python 2", warnings) &&
           matches("(^|[^/])/[^/]", span_of(taken->parts.code)) &&
           matches("class Solution *[(]object[)]|:type root", span_of(taken->source));
}

/* Each block offers what the judge calls, and after that its versions. Returns false after the last block. */
static bool open_next_choice(solution *file)
{
    for (; file->block; file->block = file->block->next, file->choice = 0) {
        if (!file->block->is_solution)
            continue;
        close_extract(&file->taken);
        free(file->code);
        file->code = join_blocks(file->blocks, file->block);
        if (open_extract(&file->taken, file->code, file->block->language, file->choice++))
            return true;
    }
    return false;
}

bool next_version(solution *file, subject *tested)
{
    const extract *taken = &file->taken;
    while (open_next_choice(file)) {
        if (taken->bound && !taken->entry && taken->version_count == 1)
            continue; /* the name can mean nothing else */
        if (own_node(taken) && !matches("[Ll]eft", span_of(taken->parts.code)))
            return refuse(&file->refusal, "no-entry", line_of_part(taken, own_node(taken)),
                          "this TreeNode lacks the judge's val, left and right, so no tree can be built of it");
        text warnings = {0};
        attempt ending = build(file, tested, &warnings);
        /* Where the judge's name leads to one version, a fault in that is no reason to try the others. */
        bool counts = !taken->bound || ending == RUNS || ending == LACKS_SOMETHING || taken->version_count == 0 ||
                      (!is_ambiguous(taken) && blames_file(tested));
        if (counts) {
            file->choice = taken->bound ? taken->version_count + 1 : file->choice;
            describe_version(file);
            text_add(&file->remarks, warnings.bytes, warnings.size);
            file->may_mean_python_2 = may_mean_python_2(file, span_of_text(&warnings));
        }
        text_free(&warnings);
        if (ending == RUNS)
            return ++file->versions_run;
        if (counts && !file->refusal.kind)
            refuse_attempt(&file->refusal, taken, tested, ending);
    }
    if (file->lines)
        list_left_out(file, file->lines);
    return false;
}

void show_remarks(solution *file)
{
    if (file->remarks.size > 0)
        show_messages(&file->remarks);
    text_clear(&file->remarks);
}

void free_solution(solution *file)
{
    free_refusal(&file->refusal);
    free(file->version);
    free(file->left_out);
    text_free(&file->remarks);
    text_free(&file->source);
    free_blocks(file->blocks);
    free(file->code);
    close_extract(&file->taken);
    free(file->lines);
}
