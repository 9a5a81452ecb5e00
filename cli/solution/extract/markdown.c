#include "solution/extract/markdown.h"

#include "solution/extract/entry.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool means_markdown(const char *label)
{
    return strcasecmp(label, "md") == 0 || strcasecmp(label, "markdown") == 0;
}

block *whole_block(const char *source, const char *label, const language *written_in)
{
    block *whole = need(malloc(sizeof *whole));
    *whole = (block){.label = need(strdup(label)), .language = written_in, .start_line = 1, .is_solution = true};
    text_print(&whole->code, "%s", source);
    return whole;
}

/* A block that only calls the solution, or shows its signature or the judge's empty template, is none. */
static bool is_solution(const block *which)
{
    bool may_be = matches(ENTRY_PATTERN, span_of_text(&which->code));
    if (!may_be || !which->language)
        return may_be && matches(ENTRY_PATTERN "[^\n]*(root|Node).*\n.*\n.*\n", span_of_text(&which->code));
    extract taken;
    open_extract(&taken, which->code.bytes, which->language, 0);
    may_be = taken.parts.first ? taken.entry && taken.entry->kind == PART_OTHER
                               : matches(ENTRY_PATTERN, span_of(taken.parts.code));
    FOR_EACH_PART (each, &taken.parts)
        may_be |= each->is_version && !is_template(each);
    close_extract(&taken);
    return may_be;
}

block *find_blocks(const char *markdown, const char *unlabelled)
{
    block *first = NULL, **last = &first, *open = NULL;
    span all = span_of(markdown), opening = {0};
    size_t number = 1, indent = 0;
    for (span line = first_line_of(all); line.start < all.end; line = line_after(line, all), number++) {
        span fence =
            find_group(open ? "^[ \t>]*(````*|~~~~*)[ \t]*$" : "^([- \t>*+]|[0-9]+[.)])*(````*|~~~~*)[^`]*$", line);
        size_t margin = strspn(line.start, " \t>");
        if (!open && fence.start) {
            span label = find_match("[[:alpha:]][[:alnum:]+#]*", (span){fence.end, line.end});
            open = *last = need(calloc(1, sizeof *open));
            last = &open->next;
            open->label =
                need(label.start ? strndup(label.start, span_size(label)) : strdup(unlabelled ? unlabelled : ""));
            open->language = language_named(open->label);
            open->start_line = number + 1;
            opening = fence;
            indent = (size_t)(fence.start - line.start);
        } else if (fence.start && *fence.start == *opening.start && span_size(fence) >= span_size(opening)) {
            open = NULL;
        } else if (open) {
            line.start += margin < indent ? margin : indent;
            text_print(&open->code, "%.*s\n", (int)span_size(line), line.start);
            open->end_line = number;
        }
    }
    for (block *each = first; each; each = each->next)
        each->is_solution = is_solution(each);
    return first;
}

static bool declares(const declarations *parts, span name)
{
    FOR_EACH_PART (each, parts)
        if (has_word(each->name, name))
            return true;
    return false;
}

/* Notes often show a helper ahead of the solution, and as often a piece that the solution then repeats. */
static bool supplies(const block *helper, const char *solution)
{
    if (!helper->code.bytes || matches(ENTRY_PATTERN, span_of_text(&helper->code)) ||
        has_word(span_of_text(&helper->code), span_of("Solution")))
        return false;
    declarations own = find_declarations(solution, helper->language->grammar);
    declarations offered = find_declarations(helper->code.bytes, helper->language->grammar);
    bool any = false;
    FOR_EACH_PART (each, &offered)
        any |= !each->parent && !is_named(each, "TreeNode") && takes_name(span_of(own.code), each->name) &&
               !declares(&own, each->name);
    free_declarations(&own);
    free_declarations(&offered);
    return any;
}

/* Of several blocks that declare one name, the last before the solution is meant, or else the first after it. */
static block *next_helper(block *all, const block *solution, const char *code)
{
    block *found = NULL;
    for (block *each = all; each && !(found && each->start_line >= solution->start_line); each = each->next)
        if (!each->is_joined && each->language == solution->language && supplies(each, code))
            found = each;
    return found;
}

char *join_blocks(block *all, block *solution)
{
    text joined = {0};
    for (block *each = all; each; each = each->next)
        each->is_joined = false;
    for (block *added = solution; added; added = next_helper(all, solution, joined.bytes)) {
        added->is_joined = true;
        text_clear(&joined);
        size_t line = 1;
        for (const block *each = all; each; each = each->next) {
            if (!each->is_joined)
                continue;
            for (; line < each->start_line; line++)
                text_add(&joined, "\n", 1);
            text_add(&joined, each->code.bytes, each->code.size);
            line = each->end_line + 1;
        }
    }
    return joined.bytes;
}

void free_blocks(block *all)
{
    for (block *next; all; all = next) {
        next = all->next;
        free(all->label);
        text_free(&all->code);
        free(all);
    }
}
