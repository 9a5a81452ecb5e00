#include "search/outline.h"

#include <ctype.h>
#include <string.h>

const char *plain_name(const token *t)
{
    return t->word + (strncmp(t->word, "this.", 5) == 0 ? 5 : 0);
}

const function *function_named(const outline *code, const token *name)
{
    for (size_t i = code->function_count; i-- > 0;)
        if (strcmp(code->functions[i].name->word, plain_name(name)) == 0)
            return &code->functions[i];
    return NULL;
}

static void fix(token *from, const token *to)
{
    for (; from < to && from->kind; from++)
        from->is_fixed = true;
}

/* NAME(...) {   NAME = function (...) {   NAME = [&](...) -> int {   NAME = (...) =>   NAME = a =>   def NAME(...): */
static function function_at(token *list, dialect written_in)
{
    function found = {.name = list - 1, .body = past(list)};
    if (written_in == IN_PYTHON) {
        if (!is(list - 2, "def"))
            return (function){0};
        const token *head = list->statement;
        found.body = found.end = past_statement(head);
        while (found.end->kind && (!found.end->margin || found.end->statement != found.end ||
                                   found.end->at - found.end->margin > head->at - head->margin))
            found.end++;
        found.needs_this = is(list + 1, "self");
        return found;
    }
    bool is_arrow = is(found.body, "=>");
    if (is(found.body, "const override noexcept mutable throws ."))
        while (found.body->kind && !is(found.body, "{ ; ( ) , ="))
            found.body++;
    found.body += is_arrow;
    found.end = found.body->is_block ? past(found.body) : past_level(found.body, VALUE);
    while (is(found.end, "? :"))
        found.end = past_level(found.end + 1, VALUE);
    found.needs_this = written_in == IN_JAVASCRIPT && found.name->kind == NAME && !is(list - 2, "function");
    found.name = found.name->mate ? found.name->mate - 1 : found.name - is(found.name, "function");
    found.name -= is(found.name, "= :");
    bool is_function = is_arrow || (is(list, "(") && is(found.body, "{") && found.body->is_block);
    bool sets_member = is(found.name - 1, ",") || (is(found.name - 1, ":") && is(found.name - 2, ")"));
    return is_function && !(written_in == IN_CPP && sets_member) && found.name->kind == NAME && found.end > found.body
               ? found
               : (function){0};
}

static void find_functions(outline *code)
{
    for (token *list = code->tokens; list->kind; list++) {
        function found = list->mate > list || is(list + 1, "=>") ? function_at(list, code->written_in) : (function){0};
        if (!found.name || !found.body->kind || is(list, ") [") || is(found.name, "TreeNode"))
            continue;
        found.start = found.body + found.body->is_block;
        found.start = found.start->kind == LITERAL && found.start->statement == found.start
                          ? past_statement(found.start)
                          : found.start;
        size_t count = 0;
        for (token *t = list + is(list, "("); t < past(list) && count < MOST_PARAMETERS; t = past(t)) {
            bool is_named = code->written_in <= IN_JAVASCRIPT ? is(t - 1, "( ,") || t == list : is(t + 1, ", ) = [");
            if (t->kind == NAME && is_named && !is(t, "self"))
                found.parameters[count++] = t;
        }
        fix(found.name->statement, found.body + found.body->is_block);
        code->functions = make_room(code->functions, code->function_count, sizeof found);
        code->functions[code->function_count++] = found;
    }
    for (function *each = code->functions; each < code->functions + code->function_count; each++) {
        each->outer = each->name->function;
        for (token *t = each->name + 1; t < each->end; t++)
            t->function = each;
    }
}

/* The token after Map<A, List<B>>, or `name` if no such type starts there. */
static token *past_type(token *name)
{
    token *t = name + 1;
    for (int depth = 0; is(t, "< > >>") || (depth > 0 && (t->kind == NAME || is(t, ", * & :: [ ] ( )"))); t++)
        if ((depth += is(t, "<") - is(t, ">") - 2 * is(t, ">>")) <= 0)
            return depth == 0 && is(name + 1, "<") ? t + 1 : name;
    return name;
}

static void describe(token *t, const outline *code)
{
    for (t->same = code->tokens; strcmp(t->same->word, t->word) != 0;)
        t->same++;
    if (is(t, "import from using class struct require @") && (t->statement == t || is(t, "require")))
        fix(t->statement, is(t, "class struct") && code->written_in != IN_PYTHON ? t + 2 : past_statement(t));
    if (is(t, "if for while switch") && code->written_in != IN_PYTHON)
        fix(t + 1, t + 2);
    if (t->kind != NAME || is(t - 1, "."))
        return;
    bool is_type = is(t, "int long bool boolean double float char void auto self this") || is(t + 1, "::") ||
                   (isupper((unsigned char)*t->word) && islower((unsigned char)t->word[1]) && !is(t + 1, "=")) ||
                   (t[1].kind == NAME && t[1].statement != t + 1) || past_type(t) > t;
    fix(t, !is_type || is(t + 1, ". :: (") ? t : past_type(t) > t ? past_type(t) : t + 1 + is(t + 1, "* &"));
    t->is_variable = !is_type && (!is(t + 1, "(") || (is(t - 1, "> >>") && t[-1].is_fixed)) && !function_named(code, t);
    t->same->is_node |= (is(t + 1, ".") && is(t + 2, "val left right")) || is(t - 1 - is(t - 1, "*"), "TreeNode");
    t->same->is_collection |= is(t + 1, "[") || (is(t + 1, ".") && !is(t + 2, "val left right")) || is(t - 1, "in");
}

static void enliven(const outline *code, token *from, const token *to)
{
    if (from->is_live)
        return;
    for (token *t = from; t < to; t++)
        t->is_live = true;
    for (const token *t = from; t < to; t++)
        for (const function *each = code->functions; each < code->functions + code->function_count; each++)
            if (t != each->name && strcmp(each->name->word, plain_name(t)) == 0)
                enliven(code, each->name + 1, each->end);
}

/* A field or a global. What only shares its name with a parameter, as an example's n does, is none. */
static bool is_declared_for_use(const outline *code, const token *name)
{
    if (name->function || !name->is_variable || name->outer != name->statement->outer || !is(name + 1, "= , ; [ ("))
        return false;
    for (token *const *each = code->entry->parameters; *each; each++)
        if ((*each)->same == name->same)
            return false;
    for (const token *t = code->tokens; t->kind; t++)
        if (t->is_live && t->function && strcmp(plain_name(t), name->word) == 0)
            return true;
    return false;
}

outline outline_of(const char *source, dialect written_in, const char *entry)
{
    outline code = {written_in, source, .tokens = tokens_of(source, written_in)};
    find_functions(&code);
    for (token *t = code.tokens; t->kind; t++) {
        describe(t, &code);
        if (is(t, entry) && is(t + 1, "=") && function_named(&code, t + 2)) /* an alias */
            entry = t[2].word;
    }
    for (const function *each = code.functions; each < code.functions + code.function_count; each++) {
        if (is(each->name, entry) && each->parameters[2])
            code.entry = each;
        if (is(each->name, entry) || is(each->name, "__init__ constructor Solution"))
            enliven(&code, each->name + 1, each->end);
    }
    for (token *t = code.tokens; t->kind && code.entry; t++)
        if (is_declared_for_use(&code, t))
            for (token *in = t->statement, *end = past_statement(t); in < end; in++)
                in->is_live = true;
    if (code.entry)
        code.entry->parameters[0]->same->is_node = true;
    return code;
}

void free_outline(outline *code)
{
    free(code->tokens - 2);
    free(code->functions);
}

bool is_in_scope(const token *mention, const token *t)
{
    const function *around = t->function;
    while (around && around != mention->function)
        around = around->outer;
    return mention->is_variable && mention->is_live &&
           (plain_name(mention) != mention->word ||
            (around == mention->function && (around != t->function || mention->statement < t->statement)));
}
