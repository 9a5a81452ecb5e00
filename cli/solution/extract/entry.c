#include "solution/extract/entry.h"

bool is_marked(const extract *it, const part *which)
{
    const char *place = it->source + (which->whole.start - it->parts.code);
    return it->marked.start && place >= it->marked.start && place < it->marked.end;
}

static bool is_version(const extract *it, const part *which)
{
    bool has_body = which->head.end < which->whole.end || !has_braces(it->language->grammar->ends) ||
                    matches("[)][^()=]*= *[^0 ]", which->head);
    return which->kind == PART_FUNCTION && matches("^" ENTRY_PATTERN, which->name) && has_body &&
           !has_word(which->whole, span_of("abstractmethod"));
}

bool is_template(const part *version)
{
    static const char empty[] =
        "^[^{]*[{][[:space:]]*[}];?$|^def [^)]*[)]( *-> *bool)?:?[[:space:]\"]*(pass|end|\\.+)?$";
    return matches(empty, version->whole);
}

/* The class Solution that inherits a version, the class whose name stands before it, or the one around it. */
static const part *holder_of(const extract *it, const part *version)
{
    const part *holder = version->parent;
    FOR_EACH_PART (each, &it->parts)
        if (each->kind == PART_CLASS &&
            stands((span){version->head.start, version->name.start}, each->name, "", "^::$"))
            holder = each;
    FOR_EACH_PART (each, &it->parts)
        if (holder && each->kind == PART_CLASS && is_named(each, "Solution") && !holds_version(each) &&
            has_word((span){each->name.end, each->head.end}, holder->name))
            return each;
    return holder;
}

/* Does something mark `one` as the solution, and not `other`? Nothing but the editor's markers and the judge's own
 * names does, and the names only within their class or namespace. */
static bool outranks(const extract *it, const part *one, const part *other)
{
    if (is_marked(it, one) != is_marked(it, other))
        return is_marked(it, one);
    if ((parameter_count(one) < 3) != (parameter_count(other) < 3))
        return parameter_count(other) < 3;
    const part *holder = holder_of(it, one), *others = holder_of(it, other);
    bool has_name = matches(ENTRY_PATTERN "$", one->name);
    if (holder != others)
        return has_name && is_named(holder, "Solution") && !is_named(others, "Solution") &&
               (!holder->parent || holds(holder->parent, other));
    if (has_name != matches(ENTRY_PATTERN "$", other->name))
        return has_name;
    if (!has_word(one->name, other->name))
        return has_word(one->whole, other->name); /* the other is its helper */
    return !is_script(it) && parameter_count(one) == 3 && parameter_count(other) > 3;
}

/* A class Solution whose method is misspelt is still what the judge would get. */
static bool is_misspelt(const part *which)
{
    return which->kind == PART_FUNCTION && is_named(which->parent, "Solution") && !holds_version(which->parent) &&
           matches("[Ww]in|[Gg]ame", which->name) && parameter_count(which) == 3;
}

static bool remains(const extract *it, const part *version)
{
    bool in_solution = is_named(holder_of(it, version), "Solution");
    FOR_EACH_PART (each, &it->parts)
        if (each->is_version ? outranks(it, each, version) : !in_solution && is_misspelt(each))
            return false;
    return true;
}

/* The judge calls a class Solution in some languages and a function in others. Either will do in all. */
static void find_binding(extract *it)
{
    const char *names[] = {it->language->entry, "Solution"};
    bool has_class = *it->language->holder != '\0';
    for (int i = 0; i < 2 && !it->entry; i++) {
        it->bound = names[i != has_class];
        FOR_EACH_PART (each, &it->parts)
            if (binds_name(each, span_of(it->bound)))
                it->entry = each;
    }
    if (!it->entry)
        it->bound = names[has_class];
}

bool locate_entry(extract *it, size_t choice)
{
    it->marked = find_group("(@lc code=(start|begin)|leetcode submit region begin)[^\n]*\n(.*)", span_of(it->source));
    it->marked.end = find_match("\n[^\n]*(@lc code=end|leetcode submit region end)", it->marked).start;
    it->marked.start = it->marked.end ? it->marked.start : NULL;
    FOR_EACH_PART (each, &it->parts)
        each->is_version = is_version(it, each);
    FOR_EACH_PART (each, &it->parts)
        if ((each->remains = each->is_version && remains(it, each)) && ++it->version_count == choice)
            it->entry = each;
    if (choice == 0)
        find_binding(it);
    else if (it->entry)
        it->holder = holder_of(it, it->entry);
    it->name = choice && it->entry ? it->entry->name : span_of(it->language->entry);
    return choice == 0 || it->entry;
}
