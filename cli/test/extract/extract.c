#include "test/extract/extract.h"

#include "test/extract/entry.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NOTES = 8, MOST_QUOTED = 80 };

static size_t offset(const extract *it, const char *in_code)
{
    return (size_t)(in_code - it->parts.code);
}

static span in_source(const extract *it, span in_code)
{
    return (span){it->source + offset(it, in_code.start), it->source + offset(it, in_code.end)};
}

static void blank_copy(extract *it, span in_code)
{
    blank(it->copy + offset(it, in_code.start), it->copy + offset(it, in_code.end));
}

size_t first_line(const extract *it, const part *which)
{
    return line_number(it->source, offset(it, (which->name.start ? which->name : which->whole).start));
}

static bool is_gone(const part *which)
{
    while (which && !which->left_out)
        which = which->parent;
    return which != NULL;
}

static bool leave_out(extract *it, part *which)
{
    if (!it->entry || which->needed || is_gone(which) || (is_script(it) && which->parent))
        return false;
    blank_copy(it, which->whole);
    return which->left_out = it->in_project = true;
}

/* For a part that is at the top level, or has come to be. */
static void untie(extract *it, part *which)
{
    span tie = it->spoken->ties ? find_match(it->spoken->ties, which->head) : (span){0};
    if (tie.start)
        blank_copy(it, tie);
    which->parent = NULL;
    it->in_project |= matches("^(package|namespace) ", which->head);
    if (is_named(which, "main") && which->kind == PART_FUNCTION && !is_script(it))
        leave_out(it, which);
}

void open_extract(extract *it, const char *source, const language *spoken)
{
    *it = (extract){.spoken = spoken, .source = source, .copy = need(strdup(source))};
    it->parts = find_declarations(source, &spoken->grammar);
    locate_entry(it);
    FOR_EACH_PART (each, &it->parts)
        if (!each->parent)
            untie(it, each);
    if (!is_script(it))
        return;
    while (it->entry && it->entry->parent && !it->entry->parent->name.start && open_namespace(it))
        continue;
    leave_out_examples(it);
}

void close_extract(extract *it)
{
    free(it->copy);
    free_declarations(&it->parts);
}

/* Does it name the entry point, or something before it that was left out? */
static bool is_example(const extract *it, const part *which)
{
    if (has_word(which->whole, it->entry->name))
        return true;
    if (which->kind == PART_FUNCTION && !is_script(it) && (is_named(which, "main") || is_named(which, "Main")))
        return true;
    for (const part *earlier = it->parts.first; earlier != which; earlier = earlier->next)
        if (earlier->left_out &&
            has_word((span){which->name.end ? which->name.end : which->whole.start, which->whole.end}, earlier->name))
            return true;
    return false;
}

bool leave_out_examples(extract *it)
{
    bool any = false;
    FOR_EACH_PART (each, &it->parts)
        if (it->entry && !each->needed && is_example(it, each))
            any |= leave_out(it, each);
    return any;
}

/* What a part that is needed may owe to its project: annotations, and the bases of the entry point's classes. */
static bool leave_out_trimmings(extract *it, part *which, span line)
{
    span trimming = {which->whole.start, which->head.start};
    if (line.end > which->head.start && which->kind == PART_CLASS && holds(which, it->entry))
        trimming = find_match(it->spoken->grammar.ends == BY_INDENTATION ? "[(].*[)]|<.*" : "(:|extends|implements).*",
                              (span){which->name.end, which->head.end});
    if (!trimming.start || trimming.start >= line.end || trimming.end <= line.start || trimming.start == trimming.end ||
        it->copy[offset(it, trimming.start)] == ' ')
        return false;
    blank_copy(it, trimming);
    span overrides = find_match("@Override|override", (span){it->entry->whole.start, it->entry->head.end});
    if (overrides.start)
        blank_copy(it, overrides);
    return which->trimmed = true;
}

bool leave_out_line(extract *it, size_t line)
{
    const char *start = it->parts.code + line_offset(it->source, line);
    const char *end = it->parts.code + line_offset(it->source, line + 1);
    bool any = false;
    FOR_EACH_PART (each, &it->parts) {
        /* In a file that holds only a solution, the judge would refuse a faulty helper too. */
        bool may_go = it->in_project || each->kind == PART_IMPORT ||
                      (is_script(it) && (each->kind == PART_OTHER || each->kind == PART_NAMESPACE));
        if (may_go && each->whole.start < end && each->whole.end > start)
            any |= each->needed ? leave_out_trimmings(it, each, (span){start, end}) : leave_out(it, each);
    }
    return any;
}

const part *own_node(const extract *it)
{
    FOR_EACH_PART (each, &it->parts)
        if (each->kind == PART_CLASS && is_named(each, "TreeNode") && !matches("^impl|;$", each->head) &&
            !is_gone(each) && (!it->only_marked || is_marked(it, each)))
            return each;
    return NULL;
}

bool leave_out_foreign_node(extract *it)
{
    bool any = false;
    FOR_EACH_PART (each, &it->parts)
        if (each->kind == PART_IMPORT && has_word(each->whole, span_of("TreeNode")))
            any |= leave_out(it, each);
    span rest = span_of(it->parts.code), module;
    while (it->entry && !own_node(it) && (module = find_match("([[:alnum:]_]+(\\.|::|\\\\))+TreeNode", rest)).start) {
        rest.start = module.end;
        module.end -= strlen("TreeNode");
        any |= it->copy[offset(it, module.start)] != ' ';
        blank_copy(it, module);
    }
    return any;
}

bool open_namespace(extract *it)
{
    const part *outer = it->entry;
    while (outer && outer->parent)
        outer = outer->parent;
    span closing = outer && outer->kind == PART_NAMESPACE ? find_match("[}][^}]*$", outer->whole) : (span){0};
    if (!closing.start || *outer->head.end != '{')
        return false;
    blank_copy(it, (span){outer->whole.start, outer->head.end + 1});
    blank_copy(it, closing);
    FOR_EACH_PART (each, &it->parts)
        if (each->parent == outer)
            untie(it, each);
    leave_out_examples(it);
    return true;
}

bool keep_only_marked(extract *it)
{
    if (!it->marked.start || it->only_marked)
        return false;
    FOR_EACH_PART (each, &it->parts)
        if (each->parent && is_marked(it, each) && !is_marked(it, each->parent))
            untie(it, each);
    blank(it->copy, it->copy + (it->marked.start - it->source));
    blank(it->copy + (it->marked.end - it->source), it->copy + strlen(it->copy));
    return it->only_marked = true;
}

const part *lost_supplier(const extract *it, span name)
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

const part *lost_base(const extract *it)
{
    const part *holder = it->entry ? it->entry->parent : NULL;
    return holder && holder->trimmed ? holder : NULL;
}

char *full_name(const part *which)
{
    char *name = format_string("%s", "");
    for (; which; which = which->parent) {
        char *inner = name;
        int size = (int)span_size(which->name);
        name = format_string("%.*s%s%s", size, size ? which->name.start : "", size && *inner ? "." : "", inner);
        free(inner);
    }
    return name;
}

void note_left_out(const extract *it, const char *file)
{
    size_t count = 0, noted = 0;
    if (it->only_marked)
        note_at(file, line_number(it->source, (size_t)(it->marked.start - it->source)), 1,
                "left out all but the code between the editor's markers");
    FOR_EACH_PART (each, &it->parts) {
        size_t line = is_other_version(each) || each->trimmed || each->left_out ? first_line(it, each) : 0;
        if (is_other_version(each))
            note_at(file, line, 1, "this version is not tested; the one on line %zu is", first_line(it, it->entry));
        else if (each->trimmed)
            note_at(file, line, 1, "left out the annotations or base types of this declaration");
        if (!each->left_out || (it->only_marked && !is_marked(it, each)) || line == noted || count++ >= MOST_NOTES)
            continue;
        noted = line;
        const char *words = it->source + line_offset(it->source, line);
        words += strspn(words, " \t");
        int size = (int)strcspn(words, "\n");
        note_at(file, line, 1, "left out: %.*s%s", size < MOST_QUOTED ? size : MOST_QUOTED, words,
                size > MOST_QUOTED || words + size < in_source(it, each->whole).end ? " ..." : "");
    }
    if (count > MOST_NOTES)
        note_at(file, 0, 0, "left out %zu more", count - MOST_NOTES);
}
