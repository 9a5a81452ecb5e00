/* Which parts of a file the solution needs: the code that it runs, and the code on which its values depend. */
#include "solution/extract/entry.h"

#include <ctype.h>
#include <string.h>

#define STATEMENT_START "(^|[;{:]) *"

/* What stands around each name in a = 1, in a, b = pair, and in let a = 1, b = 2. */
static const char before_target[] = STATEMENT_START "(" WORD ",? +|" WORD ",|[[({@] *)*$|(let|const|var) [^([]*, *$";
static const char after_target[] = "^(, *" WORD ")* *[])}]? *(:[^=]*)?=([^=]|$)";

bool takes_name(span code, span name)
{
    static const char declares[] = "(^|[^[:alnum:]_])((def|function)([^)]*[(,*])?|"
                                   "(for|lambda|let|const|var|as) [[({ ]*(" WORD ", *)*) *$";
    if (stands(code, name, "global [^;]*$", ""))
        return true;
    return stands(code, name, "(^|[^.]|\\.\\.)$", "") && !stands(code, name, before_target, after_target) &&
           !stands(code, name, declares, "") && !stands(code, name, "", "^(, *" WORD ")*[)]? *=>");
}

/* As in a = b, a.b[i] += 1, a.fill(0) and setattr(a, ...). */
static bool changes(span code, span name)
{
    return stands(code, name, "", "^((\\.|::|->)" WORD "|\\[[^]]*\\])* *([-+*/|&]?=([^=>]|$)|\\+\\+|--|<<)") ||
           stands(code, name, STATEMENT_START "$", "^(\\.|::)") ||
           stands(code, name, "(setattr|assign|define[[:alpha:]_]*|alias(_method)?)[ (:]+$", "");
}

bool binds_name(const part *which, span name)
{
    if (which->parent || has_word(which->name, name))
        return !which->parent;
    if (which->kind == PART_FUNCTION)
        return stands(which->head, name, "", "^(::|\\.)");
    if (which->kind != PART_OTHER)
        return which->kind == PART_IMPORT && has_word(which->whole, name);
    if (matches("^(module\\.exports *=|export) *[{]", which->whole))
        return stands(which->whole, name, "[{,] *$", "^ *:") || stands(which->whole, name, " as +$", "");
    /* What a branch or a loop defines is at the top level too. */
    return changes(which->whole, name) ||
           (matches("^(if|unless|try|begin|for|with)[^[:alnum:]_$]", which->head) &&
            stands(which->whole, name, "(^|[^[:alnum:]_])(class|def|function|for|as) +$", ""));
}

/* The next of the names that a statement declares or gives a value, after `name`; or the first. A statement may hold
 * a very long list, so only a word that is near an equals sign is looked at closely. */
static span next_variable(const part *statement, span name)
{
    enum { NEAR = 80 };
    span all = statement->whole;
    span opening = {all.start, span_size(all) > NEAR ? all.start + NEAR : all.end};
    bool lists_names = matches("^(var|let|const) ([^=]*$|[(])|^[^=(]*,[^(]*;$", opening);
    for (const char *at = name.end ? name.end : all.start; at < all.end; at++) {
        for (name.start = at; at < all.end && is_word_byte(*at);)
            at++;
        name.end = at;
        if (at == name.start || isdigit((unsigned char)*name.start))
            continue;
        if (name.start == statement->name.start || (lists_names && name.start > all.start) ||
            (memchr(at, '=', strnlen(at, NEAR)) && stands_here(all, name, before_target, after_target)))
            return name;
    }
    return (span){0};
}

#define FOR_EACH_VARIABLE(name, statement)                                                                             \
    for (span name = next_variable(statement, (span){0}); (name).start; (name) = next_variable(statement, name))

static bool uses(const extract *it, const part *user, const part *which)
{
    span code = is_container(user) ? user->head : user->whole;
    span after_name = {user->name.start ? user->name.end : code.start, code.end};
    if (which->kind == PART_OTHER && !which->name.start && matches(ENTRY_PATTERN " *[(]", which->whole))
        return false; /* an example stays only if it changes a value */
    if (which->kind != PART_OTHER || which->parent)
        return has_word(after_name, which->name);
    span parameters = user->kind == PART_FUNCTION ? find_match("[(][^)]*", user->head) : (span){0};
    FOR_EACH_VARIABLE(name, which)
    if (has_word(after_name, name) && (!is_script(it) || (!matches("^TreeNode$", name) && takes_name(code, name) &&
                                                          !stands(parameters, name, "[(,] *$", ""))))
        return true;
    return false;
}

/* Whatever names a list may change it, but a number takes an assignment. An example that sets a counter back to its 0
 * changes nothing. */
static bool touches_variable(span code, const part *declaration, span name)
{
    if (stands(declaration->whole, name, "", "^ *= *0 *([,;]|$)"))
        return stands(code, name, "", "^(, *" WORD ")* *([-+*/|&]=|\\+\\+|--|= *([^0= ]|0 *[^ ;]|$))") ||
               stands(code, name, "(\\+\\+|--|&)$", "");
    if (stands(declaration->whole, name, "", "^ *= *[-0-9.]+ *([,;]|$)"))
        return changes(code, name) || stands(code, name, before_target, after_target);
    return stands(code, name, "(^|[^.])$", "^([^(]|$)");
}

/* Might running `which` change a value that `other` holds or sets? */
static bool touches(const part *which, const part *other)
{
    if (other->kind == PART_OTHER && other->needed && !matches("Solution|" ENTRY_PATTERN, other->whole)) {
        FOR_EACH_VARIABLE(name, other)
        if (touches_variable(which->whole, other, name))
            return true;
        return false;
    }
    if (other->sets_values && other->kind != PART_OTHER && has_word(which->whole, other->name))
        return true;
    return other->needed && !other->parent && changes(which->whole, other->name) &&
           (which->kind == PART_OTHER || takes_name(which->whole, other->name));
}

static bool sets_values(const extract *it, const part *which)
{
    if (which->parent || which->kind == PART_IMPORT || holds_version(which) || is_named(which, "Solution"))
        return false;
    FOR_EACH_PART (other, &it->parts)
        if (other != which && (!other->parent || !is_script(it)) && touches(which, other))
            return true;
    return false;
}

/* Rust calls a type's own function before a trait's. */
static bool is_hidden_trait(const extract *it, const part *which)
{
    static const char trait[] = "^impl.* for ";
    FOR_EACH_PART (each, &it->parts)
        if (each->is_version && each->parent && has_word(each->parent->name, which->name) &&
            !matches(trait, each->parent->head))
            return holds_version(which) && matches(trait, which->head) && !holds(which, it->bound ? NULL : it->entry);
    return false;
}

static bool is_needed(const extract *it, const part *which)
{
    if (is_hidden_trait(it, which))
        return false;
    const part *parent = which->parent;
    span names = it->version_count ? which->name : which->whole; /* a syntax error may have hidden the only version */
    if (it->bound ? binds_name(which, span_of(it->bound)) || (parent && parent->needed && has_word(names, it->name))
                  : holds(which, it->entry) || holds(which, it->holder))
        return true;
    /* A statement, an initializer and a constructor run without being named, and a helper's methods may. */
    bool runs_itself = which->kind == PART_OTHER || is_named(which, "init") || matches("constructor", which->head);
    if (which->sets_values && runs_itself)
        return true;
    if (parent && parent->kind == PART_CLASS && parent->needed &&
        (!has_word(parent->whole, it->name) || has_word(parent->name, which->name) || is_named(which, "init") ||
         (!which->name.start && !is_container(which))))
        return true;
    if (which->kind == PART_IMPORT || which->left_out || (parent && !parent->needed && holds_version(parent)))
        return false;
    FOR_EACH_PART (other, &it->parts)
        if (other->needed && (holds(which, other) || uses(it, other, which)))
            return true;
    return false;
}

void mark_needed(extract *it)
{
    for (bool grown = it->entry != NULL; grown;) {
        grown = false;
        FOR_EACH_PART (each, &it->parts) {
            if (!each->sets_values && sets_values(it, each))
                grown = each->sets_values = true;
            if (!each->needed && is_needed(it, each))
                grown = each->needed = true;
        }
    }
}
