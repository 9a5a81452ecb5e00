#include "test/extract/entry.h"

#include <ctype.h>
#include <string.h>

static span find_marked(const char *source)
{
    span all = span_of(source);
    span start = find_match("(@lc code=(start|begin)|leetcode submit region begin)[^\n]*\n", all);
    span end =
        find_match("\n[^\n]*(@lc code=end|leetcode submit region end)", (span){start.end, start.end ? all.end : NULL});
    return end.start ? (span){start.end, end.start} : (span){NULL, NULL};
}

bool is_marked(const extract *it, const part *which)
{
    const char *place = it->source + (which->whole.start - it->parts.code);
    return it->marked.start && place >= it->marked.start && place < it->marked.end;
}

/* 2 for the entry point's name in any letter case, with or without underscores; 1 if more follows; or 0. */
static int likeness(const part *which)
{
    const char *wanted = "btreegamewinningmove", *at = which->name.start;
    for (; at < which->name.end && *wanted && (*at == '_' || tolower((unsigned char)*at) == *wanted); at++)
        wanted += *at != '_';
    return *wanted || which->kind != PART_FUNCTION ? 0 : 1 + (at == which->name.end);
}

static bool has_body(const part *which)
{
    return which->head.end < which->whole.end || memchr(which->head.start, '=', span_size(which->head));
}

/* Of several versions, the one that the judge would get. Of equals it is the first, but a script keeps its last. */
static const part *find_entry(const extract *it)
{
    const part *best = NULL;
    int best_score = 0;
    FOR_EACH_PART (each, &it->parts) {
        if (!likeness(each))
            continue;
        bool as_on_judge = each->parent ? is_named(each->parent, "Solution") : !*it->spoken->holder;
        int score = 32 * likeness(each) + 16 * (parameter_count(each) == 3) + 8 * is_marked(it, each) +
                    4 * as_on_judge + 2 * has_body(each) + is_named(each, it->spoken->entry);
        if (score + is_script(it) > best_score) {
            best = each;
            best_score = score;
        }
    }
    return best;
}

/* Is it a second definition of the entry point, or of a class around that? */
static bool is_double(const extract *it, const part *which)
{
    for (const part *each = it->entry; each; each = each->parent)
        if (each->parent == which->parent && has_word(each->name, which->name) &&
            has_word(which->whole, it->entry->name) && which->head.end < which->whole.end)
            return is_container(which) || is_script(it) || parameter_count(which) == parameter_count(each);
    return false;
}

static const part *find_heir(const extract *it)
{
    const part *base = it->entry->parent;
    FOR_EACH_PART (each, &it->parts)
        if (base && each->kind == PART_CLASS && is_named(each, "Solution") && !is_named(base, "Solution") &&
            has_word((span){each->name.end, each->head.end}, base->name))
            return each;
    return NULL;
}

/* Does a script's statement assign to the entry point or its class, and so change what the judge would call? */
static bool is_rebinding(const extract *it, const part *which)
{
    span target = find_group("^(var +)?([[:alnum:]_]+)[[:alnum:]_.]* *=[^=]", which->head);
    return has_word(target, (it->entry->parent ? it->entry->parent : it->entry)->name);
}

/* The entry point needs what it names, what that names, and so on. */
static bool is_needed(const extract *it, const part *which)
{
    const part *parent = which->parent;
    if (holds(which, it->entry) || holds(which, it->heir) ||
        (is_script(it) && which->kind == PART_OTHER && !parent && is_rebinding(it, which)))
        return true;
    /* A helper's methods, a constructor and an initializer may be called unnamed. */
    if (parent && parent->kind == PART_CLASS && parent->needed &&
        (!holds(parent, it->entry) || has_word(parent->name, which->name) ||
         (!which->name.start && !is_container(which))))
        return true;
    bool in_other_version = parent && !parent->needed && has_word(parent->whole, it->entry->name);
    if (which->kind == PART_IMPORT || (which->kind == PART_OTHER && is_script(it)) || in_other_version ||
        is_double(it, which))
        return false;
    FOR_EACH_PART (other, &it->parts) {
        span uses = is_container(other) ? other->head : other->whole;
        uses.start = other->name.start ? other->name.end : uses.start;
        if (other->needed && (holds(which, other) || has_word(uses, which->name)))
            return true;
    }
    return false;
}

static void mark_needed(extract *it)
{
    for (bool grown = true; grown;) {
        grown = false;
        FOR_EACH_PART (each, &it->parts)
            if (!each->needed && is_needed(it, each))
                grown = each->needed = true;
    }
}

void locate_entry(extract *it)
{
    it->marked = find_marked(it->source);
    it->entry = find_entry(it);
    if (!it->entry)
        return;
    it->heir = find_heir(it);
    mark_needed(it);
}

/* One that follows :: is the body of a method that its class only declares. */
bool is_other_version(const part *which)
{
    return likeness(which) && !which->needed && has_body(which) &&
           !matches("::$", (span){which->head.start, which->name.start});
}
