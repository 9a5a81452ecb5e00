#include "solution/extract/extract.h"

#include "solution/extract/entry.h"

#include <stdlib.h>
#include <string.h>

#define ASKS_FOR_INPUT "(^|[^[:alnum:]_])((input|prompt|readline) *[(]|gets[^[:alnum:]_]|STDIN|readFileSync[(]0)"

static size_t offset(const extract *it, const char *in_code)
{
    return (size_t)(in_code - it->parts.code);
}

static void blank_copy(extract *it, span in_code)
{
    blank(it->copy + offset(it, in_code.start), it->copy + offset(it, in_code.end));
}

size_t line_of_part(const extract *it, const part *which)
{
    return line_number(it->source, offset(it, (which->name.start ? which->name : which->whole).start));
}

static bool is_gone(const part *which)
{
    while (which && !which->left_out)
        which = which->parent;
    return which != NULL;
}

/* An import may go even if it binds the judge's name, since the versions are then looked for. */
static bool leave_out(extract *it, part *which)
{
    if (!it->entry || (which->needed && which->kind != PART_IMPORT) || is_gone(which) ||
        (is_script(it) && which->parent))
        return false;
    blank_copy(it, which->whole);
    return which->left_out = it->in_project = true;
}

/* For a part that is at the top level, or has come to be. */
static void drop_project_marks(extract *it, part *which)
{
    span marks = it->language->project_marks ? find_match(it->language->project_marks, which->head) : (span){0};
    if (marks.start && which->kind != PART_IMPORT) {
        blank_copy(it, marks);
        blank(it->standalone + offset(it, marks.start), it->standalone + offset(it, marks.end));
    }
    which->parent = NULL;
    it->in_project |= matches("^(package|namespace) ", which->head);
}

/* C#'s partial classes, Ruby's classes and Rust's impl blocks may come in pieces. */
static bool is_whole_class(const extract *it, const part *which)
{
    return which->kind == PART_CLASS && *it->language->holder && has_word(which->head, span_of("class")) &&
           !matches("partial|;$", which->head);
}

/* Is it a second definition of the version, or of a class around that? */
static bool is_double(const extract *it, const part *which)
{
    for (const part *each = it->entry; each; each = each->parent) {
        if (each == which || each->parent != which->parent || !has_word(each->name, which->name))
            continue;
        if (!holds_version(which))
            return is_whole_class(it, which);
        return is_container(which) || is_script(it) || parameter_count(which) == parameter_count(each);
    }
    return false;
}

bool is_ambiguous(const extract *it)
{
    size_t versions = 0, classes = 0;
    FOR_EACH_PART (each, &it->parts) {
        versions += each->needed && each->is_version;
        classes += each->needed && is_named(each, "Solution") && is_whole_class(it, each);
    }
    return versions != 1 || classes > 1;
}

/* Does it use something before it that is an example, or was left out? */
static bool follows_example(const extract *it, const part *which)
{
    span uses = {which->name.end ? which->name.end : which->whole.start, which->whole.end};
    for (const part *earlier = it->parts.first; earlier != which; earlier = earlier->next)
        if ((earlier->is_example || earlier->left_out) && has_word(uses, earlier->name))
            return true;
    return false;
}

/* An example that ran would leave its state behind, end the process, or ask for input for ever. One under a guard
 * does not run. */
static void leave_out_calls(extract *it)
{
    FOR_EACH_PART (each, &it->parts) {
        if (each->needed || each->parent || each->kind == PART_IMPORT || holds_version(each) ||
            matches("^if.*(__name__|__FILE__|require\\.main)", each->head))
            continue;
        each->is_example = matches(ENTRY_PATTERN "[[:alnum:]_]*( *[(]| [[:alnum:]_]+[.,(])", each->whole) ||
                           matches(ASKS_FOR_INPUT, each->whole) || follows_example(it, each);
        if (each->is_example && (each->kind == PART_OTHER || each->kind == PART_NAMESPACE))
            leave_out(it, each);
    }
}

static void leave_out_notebook_lines(extract *it)
{
    for (const char *at = it->parts.code; (at = strchr(at, NOTEBOOK_LINE)); at++) {
        blank_copy(it, (span){at, at + strcspn(at, "\n")});
        if (at > it->parts.code && at[-1] != '\n')
            it->copy[offset(it, at)] = '0'; /* its block may have no other statement */
    }
}

bool open_extract(extract *it, const char *source, const language *written_in, size_t choice)
{
    *it = (extract){
        .language = written_in, .source = source, .standalone = need(strdup(source)), .copy = need(strdup(source))};
    it->parts = find_declarations(source, written_in->grammar);
    if (!locate_entry(it, choice))
        return false;
    leave_out_notebook_lines(it);
    FOR_EACH_PART (each, &it->parts) {
        if (!each->parent)
            drop_project_marks(it, each);
        if ((each->left_out = !it->bound && is_double(it, each)))
            blank_copy(it, each->whole);
    }
    mark_needed(it);
    if (!is_script(it))
        return true;
    while (it->entry && it->entry->parent && !it->entry->parent->name.start && open_namespace(it))
        continue;
    leave_out_calls(it);
    return true;
}

void close_extract(extract *it)
{
    free(it->standalone);
    free(it->copy);
    free_declarations(&it->parts);
    *it = (extract){0};
}

bool leave_out_examples(extract *it)
{
    bool any = false;
    FOR_EACH_PART (each, &it->parts) {
        bool is_main = each->kind == PART_FUNCTION && !is_script(it) && matches("^[Mm]ain$", each->name);
        if (!each->needed && (is_main || has_word(each->whole, it->name) || follows_example(it, each)))
            any |= leave_out(it, each);
    }
    return any;
}

/* What a part that is needed may owe to its project: annotations, and the bases of the entry point's classes. */
static bool leave_out_trimmings(extract *it, part *which, span line)
{
    span trimming = {which->whole.start, which->head.start};
    if (line.end > which->head.start && which->kind == PART_CLASS && (which == it->entry || holds_version(which)))
        trimming = find_match(has_braces(it->language->grammar->ends) ? "(:|extends|implements).*" : "[(].*[)]|<.*",
                              (span){which->name.end, which->head.end});
    if (!trimming.start || trimming.start >= line.end || trimming.end <= line.start || trimming.start == trimming.end ||
        it->copy[offset(it, trimming.start)] == ' ')
        return false;
    FOR_EACH_PART (each, &it->parts)
        if (each->needed && !each->parent && each != which && has_word(trimming, each->name))
            return false; /* it is the file's own code */
    blank_copy(it, trimming);
    FOR_EACH_PART (each, &it->parts) {
        span overrides = find_match("@Override|override", (span){each->whole.start, each->head.end});
        if (each->is_version && holds(which, each) && overrides.start)
            blank_copy(it, overrides);
    }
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
            any |= leave_out(it, each) || (each->needed && leave_out_trimmings(it, each, (span){start, end}));
    }
    return any;
}

const part *own_node(const extract *it)
{
    const part *found = NULL;
    FOR_EACH_PART (each, &it->parts)
        if (each->kind == PART_CLASS && is_named(each, "TreeNode") && !matches("^impl|;$", each->head) &&
            !is_gone(each) && (!it->only_marked || is_marked(it, each)) && (!found || holds(each->parent, it->entry)))
            found = each;
    return found;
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
            drop_project_marks(it, each);
    leave_out_examples(it);
    return true;
}

bool keep_only_marked(extract *it)
{
    if (!it->marked.start || it->only_marked)
        return false;
    FOR_EACH_PART (each, &it->parts)
        if (each->parent && is_marked(it, each) && !is_marked(it, each->parent))
            drop_project_marks(it, each);
    blank(it->copy, it->copy + (it->marked.start - it->source));
    blank(it->copy + (it->marked.end - it->source), it->copy + strlen(it->copy));
    return it->only_marked = true;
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

char *holder_name(const extract *it)
{
    return it->bound && strcmp(it->bound, "Solution") == 0 ? format_string("Solution") : full_name(it->holder);
}
