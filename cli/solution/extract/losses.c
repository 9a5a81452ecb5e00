/* What was left out of a file: saying so, and telling whether the solution misses it. */
#include "solution/extract/entry.h"

#include <string.h>

enum { MOST_NOTES = 8, MOST_QUOTED = 80 };

static const char unknown_member[] =
    "(attribute '|method [`']|method [[:alnum:]_]+::|TypeError: this\\.)([[:alnum:]_]+)";

void flag_lines(const extract *it, unsigned char *lines)
{
    for (size_t at = 0, line = 1; it->source[at]; line += it->source[at++] == '\n')
        if (!strchr(" \t\n", it->parts.code[at]))
            lines[line] |= it->copy[at] == it->standalone[at] ? LINE_KEPT : LINE_LEFT_OUT;
}

void note_losses(const extract *it, const char *file, text *notes)
{
    size_t count = 0, noted = 0;
    if (it->only_marked)
        text_print(notes, "%s:%zu:1: note: left out all but the code between the editor's markers\n", file,
                   line_number(it->source, (size_t)(it->marked.start - it->source)));
    FOR_EACH_PART (each, &it->parts) {
        bool is_unused = it->entry && each->is_version && !each->needed && (it->bound || !each->remains);
        size_t line = is_unused || each->trimmed || each->left_out ? line_of_part(it, each) : 0;
        if (is_unused)
            text_print(notes, "%s:%zu:1: note: this version is not tested; line %zu has what the judge would call\n",
                       file, line, line_of_part(it, it->entry));
        else if (each->trimmed)
            text_print(notes, "%s:%zu:1: note: left out the annotations or base types of this declaration\n", file,
                       line);
        if (!each->left_out || (it->only_marked && !is_marked(it, each)) || line == noted || count++ >= MOST_NOTES)
            continue;
        noted = line;
        const char *words = it->source + line_offset(it->source, line);
        words += strspn(words, " \t");
        int size = (int)strcspn(words, "\n");
        text_print(notes, "%s:%zu:1: note: left out: %.*s%s\n", file, line, size < MOST_QUOTED ? size : MOST_QUOTED,
                   words,
                   size > MOST_QUOTED || words + size - it->source < each->whole.end - it->parts.code ? " ..." : "");
    }
    if (count > MOST_NOTES)
        text_print(notes, "%s: note: left out %zu more\n", file, count - MOST_NOTES);
}

static const part *supplier_of(const extract *it, span name)
{
    const part *found = NULL;
    FOR_EACH_PART (each, &it->parts) {
        if (matches("^try:.*import ", each->whole) && has_word(each->whole, name))
            return each; /* it may have swallowed the import's failure */
        if (!each->left_out && (!it->only_marked || is_marked(it, each)))
            continue;
        bool lists_names = each->kind == PART_IMPORT || (!each->name.start && matches("=", each->whole));
        if (has_word(lists_names ? each->whole : each->name, name))
            return each;
        if (each->kind == PART_IMPORT && !it->only_marked && matches("[*]|^(require|include)", each->whole))
            found = each; /* such an import does not list its names */
    }
    return found;
}

const part *lost_supplier(const extract *it, span error, span *name)
{
    if (!is_script(it))
        return NULL;
    const part *lost = (*name = find_group(it->language->unknown_name, error)).start ? supplier_of(it, *name) : NULL;
    if (!lost && !matches("NoneType|for nil", error) && (*name = find_group(unknown_member, error)).start)
        FOR_EACH_PART (each, &it->parts)
            lost = each->trimmed && each->kind == PART_CLASS ? each : lost;
    return lost;
}

const part *lost_decorator(const extract *it)
{
    FOR_EACH_PART (each, &it->parts)
        if (is_script(it) && each->trimmed && it->copy[each->whole.start - it->parts.code] == ' ')
            return each;
    return NULL;
}

static bool takes_member(const extract *it, const char *name)
{
    return stands(span_of(it->parts.code), span_of(name), "(\\.|->) *$", "");
}

span other_node(const extract *it)
{
    span head = {0};
    FOR_EACH_PART (each, &it->parts)
        head = each->is_version && each->needed ? (span){each->name.end, each->head.end} : head;
    if (!head.start || has_word(head, span_of("TreeNode")))
        return (span){0};
    FOR_EACH_PART (each, &it->parts)
        if (!holds_version(each) && !is_named(each, "TreeNode") && !is_named(each, "ListNode") &&
            (matches("[Ll]eft.*[Rr]ight", each->whole) || !takes_member(it, "left")) &&
            (matches("^[A-Z][[:alpha:]]*(ode|ree)$", each->name) || (is_container(each) && has_word(head, each->name))))
            return each->name;
    return find_match("([A-Z][[:alnum:]_]*)?(Node|Link|Tree)[[:alnum:]_]*", head);
}

/* Does the solution take a member that this type names, and that the judge's lacks? */
static bool takes_member_of(const extract *it, const part *type)
{
    for (span word = {0}, rest = type->whole; (word = find_match(WORD, rest)).start; rest.start = word.end)
        FOR_EACH_PART (each, &it->parts)
            if (each->needed && !holds(type, each) && !matches("^(val|left|right)$", word) &&
                stands(each->whole, word, "(\\.|->) *$", ""))
                return true;
    return false;
}

bool relies_on_node(const extract *it, span node, span error)
{
    span member = has_word(error, span_of("TreeNode")) ? find_group(unknown_member, error) : (span){0};
    bool ignores_the_judges = !takes_member(it, "val") || !takes_member(it, "left");
    FOR_EACH_PART (each, &it->parts)
        if (each->name.start == node.start)
            return has_word(each->whole, member) || (ignores_the_judges && takes_member_of(it, each));
    return ignores_the_judges;
}
