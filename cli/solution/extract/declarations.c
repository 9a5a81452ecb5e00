#include "solution/extract/declarations.h"

#include <stdlib.h>
#include <string.h>

#define SPACE "[[:space:]]"
#define NAME "[" LETTERS "][0-9" LETTERS "]*"
#define WORD_START "(^|[^0-9." LETTERS "])"
#define WORD_END "([^0-9" LETTERS "]|$)"

enum { DEEPEST = 16, LOOK_AHEAD = 40, LONGEST_LEAD = 2000 };

typedef struct cutter {
    const char *code;
    statement_end ends;
    part **last;
    bool broken;
} cutter;

static const char *skip_space(const char *at)
{
    return at + strspn(at, " \t\f\n");
}

/* Passes one byte, or a pair of brackets with all that it holds. */
static const char *step(cutter *state, const char *at)
{
    long depth = 0;
    do {
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
    } while (*++at && depth > 0);
    state->broken |= depth != 0;
    return at;
}

static bool starts(const char *pattern, const char *at)
{
    return matches(pattern, (span){at, at + strnlen(at, LOOK_AHEAD)});
}

/* Passes @Annotation(...), [Attribute] and #[attribute]. */
static const char *skip_annotations(cutter *state, const char *at)
{
    while (starts("^(@[[:alpha:]]|#?\\[[[:alpha:]])", at) && !starts("^@(file:|interface)", at)) {
        while (*at == '@' || *at == '#' || *at == '.' || is_word_byte(*at))
            at++;
        at = skip_space(*at == '(' || *at == '[' ? step(state, at) : at);
    }
    return at;
}

/* Does the statement that has come as far as `at`, a line's end or a closing brace, go on? */
static bool goes_on(cutter *state, const char *start, const char *at)
{
    const char *next = skip_space(at);
    if (starts("^([-+*/%&|^?.,;:=<>{]|(else|catch|finally|extends|implements)" WORD_END ")", next))
        return !starts("^(\\+\\+|--|\\?>)", next);
    if (at[-1] == '}' && !memchr(at, '\n', (size_t)(next - at)))
        return starts("^([(]|(while|from|as)" WORD_END "|" NAME " *[;,])", next);
    if (starts("^import ", start))
        return starts("^from ", next);
    span last = {at - start > 1 ? at - 2 : start, at};
    if (starts("^(if|for|while) *[(]", start) && step(state, strchr(start, '(')) == at)
        return true;
    return matches("[-+*/%&|^.,:=]$|=>", last) && !matches("\\+\\+|--", last);
}

static const char *end_by_marks(cutter *state, const char *start, const char *limit)
{
    bool is_line = *start == '#' || starts("^(public|private|protected) *:", start);
    if (is_line && *start != '#')
        return strchr(start, ':') + 1;
    for (const char *at = start, *solid = start; at < limit; solid = strchr(" \t\n", at[-1]) ? solid : at) {
        bool may_end = *at == '\n' && at > start && at[-1] != '\\' && (is_line || state->ends == BY_NEWLINE);
        if (may_end && (is_line || !goes_on(state, start, solid)))
            return solid;
        at = is_line ? at + 1 : step(state, at);
        if (!is_line && (at[-1] == ';' || (at[-1] == '}' && !goes_on(state, start, at))))
            return at;
    }
    return limit;
}

static size_t indentation(const cutter *state, const char *at)
{
    const char *line = at;
    while (line > state->code && line[-1] != '\n')
        line--;
    return (size_t)(at - line);
}

static const char *end_by_indentation(cutter *state, const char *start, const char *limit)
{
    size_t own = indentation(state, start);
    for (const char *at = start; at < limit; at = step(state, at))
        if (*at == '\n' && at[-1] != '\\' && indentation(state, skip_space(at)) <= own &&
            !starts("^(else|elif|except|finally)" WORD_END, skip_space(at)))
            return at;
    return limit;
}

/* Ruby's `if` opens no block after a statement, nor `do` after a loop's condition, nor `def` with an equals sign. */
static bool opens_block(span within, span word)
{
    if (matches("^(if|unless|while|until|for)$", word))
        return stands_here(within, word, "(^|[;=|&]|then|else|do) *$", "");
    if (matches("^def$", word))
        return !stands_here(within, word, "", "^ +[^ (;]+( *[(][^)]*[)] *| +)=");
    if (matches("^do$", word))
        return !stands_here(within, word, "(^|;) *(while|until|for)" WORD_END "[^;]*$", "");
    return matches("^(class|module|case|begin)$", word);
}

static const char *end_by_keywords(cutter *state, const char *start, const char *limit)
{
    long depth = 0;
    for (const char *at = start, *solid = start; at < limit; solid = strchr(" \t\n", at[-1]) ? solid : at) {
        if (*at == '\n' && depth <= 0 && at[-1] != '\\' && !goes_on(state, start, solid))
            return at;
        span word = {at, at};
        while (is_word_byte(*word.end))
            word.end++;
        if (word.end > at && *word.end != ':' && (at == start || !strchr(".:@", at[-1])))
            depth += opens_block((span){start, limit}, word) - matches("^end$", word);
        at = word.end > at ? word.end : step(state, at);
    }
    state->broken |= depth > 0;
    return limit;
}

/* The first of `marks` outside brackets, or the end. */
static const char *first_of(cutter *state, span within, const char *marks)
{
    const char *at = within.start;
    while (at < within.end && !strchr(marks, *at))
        at = step(state, at);
    return at < within.end ? at : within.end;
}

/* Each of these sees whether a part is of its kind, and then fills in that and its name. `lead` is the head up to
 * its first round bracket or equals sign. */

static bool as_import(part *it)
{
    static const char import[] =
        "^(import|from|(global )?using|(pub )?use|(require|include)(_once|_relative)?|extern crate|# *include)[ (\"<]|"
        "^(pub )?mod " NAME ";|^type(alias)? TreeNode *=|^(const|let|var) [^=]*= *require *[(]";
    if (!matches(import, (span){it->head.start, it->whole.end}))
        return false;
    it->kind = PART_IMPORT;
    return true;
}

static bool as_container(part *it, span lead)
{
    static const char opening[] =
        WORD_START "(class|struct|type|interface|enum|record|object|trait|impl|namespace|mod|module)" SPACE "+"
                   "([" LETTERS "]([0-9." LETTERS "]|::)*)(" SPACE "*([:(<;]|$)|" SPACE
                   "+(extends|implements|final|struct|for|private|constructor)" WORD_END ")";
    span found = find_match(opening, (span){lead.start, lead.end + (lead.end < it->head.end)});
    if (!found.start && !matches("^(companion object|namespace|class << self)" SPACE "*$", lead))
        return false;
    it->kind = matches(WORD_START "(namespace|mod|module)" WORD_END, lead) ? PART_NAMESPACE : PART_CLASS;
    it->name = find_group("^impl .* for" SPACE "+(" NAME ")", lead);
    if (!it->name.start)
        it->name = find_match(NAME "((\\.|::)" NAME ")*", find_group("[a-z]" SPACE "+(.*)", found));
    return true;
}

static bool as_function(const cutter *state, part *it, span lead)
{
    bool has_body = it->head.end < it->whole.end && has_braces(state->ends);
    bool has_type = state->ends == BY_SEMICOLON && matches("^" NAME ".*[[:space:]*&]" NAME SPACE "*$", lead) &&
                    !starts("^(echo|print|return|new) ", lead.start);
    if (!matches(WORD_START "(def|fun|func|fn|function)" WORD_END, lead) &&
        (*lead.end != '(' || !(has_body || has_type)))
        return false;
    it->kind = PART_FUNCTION;
    it->name = find_group("^def +(" WORD "[.])*(" NAME ")|^func *[(][^)]*[)] *(" NAME ")", it->head);
    if (!it->name.start)
        it->name = find_group("(" NAME ")" SPACE "*$|(" NAME ")[<[].*[]>]" SPACE "*$", lead);
    return true;
}

static void as_variable(part *it, span lead)
{
    if (matches("^=" SPACE "*(async +)?(function|lambda|([(<].*[)][^=]*|" NAME " *)=>)",
                (span){lead.end, it->head.end}))
        it->kind = PART_FUNCTION;
    /* A member of something else, as in a.b = 1, is no name, unless it is given a function. */
    if (*lead.end != '(' && (it->kind == PART_FUNCTION || !memchr(lead.start, '.', span_size(lead))))
        it->name = find_match(NAME, find_match(NAME SPACE "*([[;].*|:[^:].*)?$", lead));
}

/* A bare block, or a function with no name that is called at once, hides its names as a namespace does. */
static bool as_wrapper(const cutter *state, part *it, span words)
{
    span opening = find_match("^([(!] *(async *)?(function *[(] *[)]|[(] *[)] *=>))?" SPACE "*[{]", words);
    if (state->ends != BY_NEWLINE || !opening.start)
        return false;
    it->kind = PART_NAMESPACE;
    it->head = (span){words.start, opening.end - 1};
    return true;
}

static void classify(cutter *state, part *it, span words)
{
    if (as_wrapper(state, it, words))
        return;
    it->head = (span){words.start, first_of(state, words, has_braces(state->ends) ? "{" : "\n")};
    span lead = {words.start, first_of(state, it->head, "(=")};
    if (starts("^pub[(]", lead.start))
        lead.end = first_of(state, (span){step(state, lead.end), it->head.end}, "(=");
    if (span_size(lead) > LONGEST_LEAD ||
        starts("^(if|for|foreach|while|switch|with|try|unless|until)" WORD_END, words.start) ||
        matches("^export( default " NAME ")?;?$", words))
        return;
    if (!as_import(it) && !as_container(it, lead) && !as_function(state, it, lead))
        as_variable(it, lead);
}

bool is_named(const part *which, const char *name)
{
    return which && span_size(which->name) == strlen(name) && has_word(which->name, span_of(name));
}

bool holds(const part *outer, const part *inner)
{
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

bool holds_version(const part *which)
{
    for (const part *each = which; each && each->whole.start < which->whole.end; each = each->next)
        if (each->is_version)
            return true;
    return false;
}

bool is_container(const part *which)
{
    return which->kind == PART_CLASS || which->kind == PART_NAMESPACE;
}

int parameter_count(const part *function)
{
    int depth = 0, count = 0;
    span after = {function->name.end, function->head.end};
    for (const char *at = find_match("[(]", after).start; at && at < after.end && (depth > 0 || *at == '('); at++) {
        depth += (strchr("([<", *at) != NULL) - (strchr(")]>", *at) != NULL && at[-1] != '-' && at[-1] != '=');
        count += depth == 1 && strchr("(,", *at) && !starts("^" SPACE "*([)]|(&|mut )*self" WORD_END ")", at + 1);
    }
    return count;
}

/* Adds the parts of one level, and calls itself for what each holds. */
static void cut(cutter *state, span within, part *parent, int depth)
{
    for (const char *at = skip_space(within.start); at < within.end && !state->broken;) {
        part *it = *state->last = need(calloc(1, sizeof *it));
        state->last = &it->next;
        const char *start = skip_annotations(state, at);
        const char *end = has_braces(state->ends) ? end_by_marks(state, start, within.end)
                          : state->ends == BY_END ? end_by_keywords(state, start, within.end)
                                                  : end_by_indentation(state, start, within.end);
        if (end < start)
            start = at;
        *it = (part){.whole = {at, end}, .parent = parent};
        classify(state, it, (span){start, end});
        const char *body = it->head.end;
        if (is_container(it) && body < end && depth < DEEPEST)
            cut(state, (span){body + 1, *body == '{' ? step(state, body) - 1 : end}, it, depth + 1);
        at = skip_space(end);
    }
}

static void free_parts(declarations *parts)
{
    for (part *next; parts->first; parts->first = next) {
        next = parts->first->next;
        free(parts->first);
    }
}

declarations find_declarations(const char *source, const grammar *rules)
{
    declarations parts = {bare_code(source, rules), NULL};
    cutter state = {parts.code, rules->ends, &parts.first, false};
    cut(&state, span_of(parts.code), NULL, 0);
    if (state.broken)
        free_parts(&parts);
    return parts;
}

void free_declarations(declarations *parts)
{
    free_parts(parts);
    free(parts->code);
}
