/* Finds the patterns of edit_table.h in a solution, and writes out what may stand in their place. */
#include "search/changes.h"
#include "search/edit_table.h"

#include <ctype.h>
#include <string.h>

enum { MOST_CAPTURES = 6, MOST_FILLERS = 16, MOST_EDITS = 20000, NEAR_LINES = 6 };

typedef struct match {
    const outline *code;
    changes *list;
    const token *from[MOST_CAPTURES], *to[MOST_CAPTURES]; /* first what is replaced */
} match;

static bool is_simple(const token *t)
{
    return t->statement == t && t->function && !t->is_block && past_statement(t)[-1].line == t->line &&
           !is(t, "if elif else for while do def class try switch function import from");
}

static bool starts_line(const token *t)
{
    return t->margin && t->statement == t && t->function && !is(t, "elif else {");
}

static bool is_parameter(const token *t)
{
    for (size_t i = 0; t->function && t->function->parameters[i]; i++)
        if (t->function->parameters[i] == t)
            return true;
    return false;
}

static bool is_number(const token *t)
{
    return t->is_variable ? !t->same->is_node && !t->same->is_collection : *t->word >= '0' && *t->word <= '9';
}

/* The token after the expression of that extent which starts at `t`, and is a statement or not; or NULL. */
static const token *past_expression(const token *t, extent least, bool is_statement)
{
    const token *end = past_level(t, least);
    bool is_declared = t[-1].is_fixed && t[-1].statement == t->statement && !is(t - 1, "( =>");
    return starts_level(t, least) && !t->is_fixed && !is_declared && (t->statement == t) == is_statement &&
                   !is(end, "= +=")
               ? end
               : NULL;
}

/* The token after what a capital of the table matches at `t`, or NULL. */
static const token *past_capital(const outline *code, const token *t, char capital)
{
    extent least = strchr("VK", capital)   ? VALUE
                   : strchr("CQ", capital) ? CLAUSE
                   : strchr("AI", capital) ? SUM
                                           : OPERAND;
    const token *end = strchr("VKCQAIOD", capital) ? past_expression(t, least, capital == 'K')
                       : capital == 'S'            ? past_statement(t)
                                                   : t + 1;
    while (capital == 'T' && (end->is_fixed || is(end, "let var const")))
        end++;
    if (!end || !t->kind)
        return NULL;
    const function *in = t->function;
    bool is_node = end == t + 1 ? t->same->is_node : is(end - 1, "left right") && is(end - 2, ".");
    bool is_free = t->is_variable && !t->is_fixed, is_listed = t[-1].is_fixed || is(t - 1, ",");
    const bool fails['Z' + 1] = {
        ['B'] = !starts_line(t),
        ['H'] = !starts_line(t) || t != in->start,
        ['E'] = !in || end + in->body->is_block != in->end,
        ['N'] = !is_free,
        ['U'] = !is_free || !is_listed || !t->statement->is_fixed || t->outer != t->statement->outer || !is(end, ", ;"),
        ['P'] = !is_parameter(t),
        ['F'] = !is(end, "(") || t->is_fixed || !function_named(code, t),
        ['T'] = !t->is_fixed && !is(t, "let var const"),
        ['#'] = t->kind != LITERAL || !is_number(t),
        ['D'] = !is_node,
        ['A'] = end == t + 1 || is_node || is(t, "{ [ ! & new") || is(end - 1, "1"),
        ['I'] = end > t + 1 || !is_number(t) || is(t, "1"),
        ['Q'] = !is(t - 1, "if elif while && || return") && !t[-1].is_fixed && !is(end, "? && ||"),
        ['S'] = !is_simple(t),
        ['K'] = !is(end, ";") && end != past_statement(t),
    };
    return fails[(int)capital] ? NULL : end;
}

static bool find_pattern(match *found, const char *pattern, const token *t)
{
    size_t captures = 1;
    found->from[0] = t;
    for (size_t size; (size = strcspn(pattern, " ~")) > 0; pattern += size + (pattern[size] != '\0')) {
        char sign = (char)(size == 1 ? *pattern : ' ');
        const token *end = NULL;
        if (!strncmp(pattern, "<<", 2) || !strncmp(pattern, ">>", 2)) {
            end = *(*pattern == '<' ? found->from : found->to) = t;
        } else if (isupper(sign) || sign == '#') {
            found->from[captures] = t;
            end = found->to[captures++] = past_capital(found->code, t, sign);
        } else if ((strchr("^$", sign) && t->statement == t) || (sign == '$' && is(t, "; }")) ||
                   (sign == '@' && t->outer && is(t->outer, "("))) {
            end = t;
        } else if (strlen(t->word) == size && !strncmp(t->word, pattern, size)) {
            end = t->is_fixed && t == *found->from && !is(t, "def") ? NULL : t + 1;
        }
        if (!end && pattern[size] != '~')
            return false;
        t = end ? end : t;
        size = end ? strcspn(pattern, " ") : size;
    }
    found->to[0] = found->to[0] ? found->to[0] : t;
    return true;
}

static void add_tokens(text *to, const token *from, const token *end)
{
    text_add(to, from->at, (size_t)(end[-1].end - from->at));
}

static void add_new_line(text *to, const token *beside)
{
    while (!beside->margin)
        beside--;
    text_print(to, "\n%.*s", (int)strspn(beside->margin, " \t"), beside->margin);
}

/* If `u` is where a variable gets a constant value, or is declared, appends a statement that sets it so again. */
static bool add_reset(text *to, const token *u, const token *t, dialect written_in)
{
    const token *end = past_level(u + 2, VALUE);
    for (const token *in = u + 2; in < end && is(u + 1, "="); in++)
        if (in->is_variable || in->is_block)
            return false;
    bool is_declared = written_in != IN_PYTHON && (u[-1].is_fixed || is(u - 1, ","));
    if (!is(u + 1, is_declared ? "= , ; [" : "=") || u->outer != u->statement->outer || u == t)
        return false;
    if (written_in == IN_PYTHON && !u->function && u->margin == u->at) {
        text_print(to, "global %s", u->word);
        add_new_line(to, t);
    } else if (!u->function && (written_in == IN_PYTHON || (written_in == IN_JAVASCRIPT && u->outer))) {
        spell(to, "this.", written_in);
    }
    int size = (int)(u->end - u->at);
    if (is(u + 1, "="))
        add_tokens(to, u, end);
    else if (is(u + 1, "["))
        text_print(to, "memset(%.*s, 0, sizeof %.*s)", size, u->at, size, u->at);
    else
        text_print(to, u->same->is_collection ? "%.*s.clear()" : "%.*s = 0", size, u->at);
    spell(to, ";", written_in);
    return true;
}

static bool is_assigned_in(const token *name, const function *within)
{
    for (const token *t = within->body; t < within->end; t++)
        if (t->same == name->same && t->function == within && t->outer == t->statement->outer && is(t + 1, "= += , |="))
            return true;
    return false;
}

/* Appends what `u` gives for a small letter of the table at `t`. Returns false if it gives nothing. */
static bool add_filler(text *to, const outline *code, char letter, const token *u, const token *t)
{
    const function *called = u->is_fixed && u[1].is_live ? function_named(code, u) : NULL;
    bool is_near = u->statement == t->statement || (is_parameter(u) && u->function == t->function);
    bool is_typed = code->written_in > IN_JAVASCRIPT;
    if (letter == 'f'          ? !called || called == code->entry
        : strchr("sd", letter) ? !is_near || !u->is_variable
                               : !is_in_scope(u, t))
        return false;
    if (strchr("vt", letter) && t->is_variable && is_typed &&
        (t[-1].is_fixed ? !is(t - 1, "(") : is_number(t) != is_number(u)))
        return false;
    if (letter == 'r')
        return add_reset(to, u, t, code->written_in);
    bool is_field = plain_name(u) != u->word;
    if ((letter == 'i' && !is_number(u)) || (letter == 'd' && !u->same->is_node) ||
        (letter == 'c' && !(u->same->is_collection && is(u->statement, "if elif"))) ||
        (letter == 'o' && (is_field || u->function == t->function || !is_assigned_in(u, t->function))) ||
        (letter == 't' && (strcmp(plain_name(u), t->word) != 0 || (u->function && !is_field))))
        return false;
    if (letter == 't' ? !is_field : letter == 'f' && called->needs_this)
        spell(to, "this.", code->written_in);
    add_tokens(to, u, u + 1);
    return true;
}

/* Adds an edit that stays within two lines. */
static void add_edit(changes *list, change edit)
{
    size_t breaks = 0;
    for (size_t i = 0; i < edit.count; i++) {
        const splice *each = &edit.splices[i];
        breaks += i > 0 && memchr(each[-1].end, '\n', (size_t)(each->at - each[-1].end));
        breaks += memchr(each->at, '\n', (size_t)(each->end - each->at)) ? 2 : 0;
    }
    edit.proof = "edit";
    if (breaks < 2 && list->count < MOST_EDITS)
        add_change(list, edit);
}

/* Python needs a statement in every block. */
static const char *instead_of(const token *statement, dialect written_in)
{
    return written_in == IN_PYTHON && is(statement - 1, ":") ? "pass" : "";
}

/* Writes the rest of a replacement after `made`. A letter that comes twice takes its variables in their order. */
static void replace(const match *found, const char *rest, text made, change edit, const token *last)
{
    const token *t = found->from[0], *used[MOST_FILLERS];
    while (*rest && !(*rest == '$' && rest[1] >= 'a')) {
        if (*rest == '$')
            add_tokens(&made, found->from[rest[1] - '0'], found->to[rest[1] - '0']);
        else if (*rest == '\n' || *rest == '\r')
            add_new_line(&made, *rest == '\n' ? t : t->function->start);
        rest += *rest == '$' ? 2 : *rest < ' ' ? 1 : spell(&made, rest, found->code->written_in);
    }
    size_t count = 0;
    for (const token *u = found->code->tokens; *rest && u->kind && count < MOST_FILLERS; u++) {
        bool is_new = u->kind == NAME && !(last && u->same <= last);
        for (size_t i = 0; i < count && is_new; i++)
            is_new = used[i] != u->same;
        text longer = {0};
        if (is_new && add_filler(&longer, found->code, rest[1], u, t)) {
            change filled = edit;
            used[count++] = u->same;
            filled.kind = edit.kind * 4099 + (size_t)(rest[1] == 's'   ? u - u->statement
                                                      : rest[1] == 't' ? 0
                                                                       : u->same - found->code->tokens);
            filled.cost += rest[1] == 'v' && t->is_variable && is_number(t) != is_number(u) ? 4 : 0;
            text both = {0};
            text_print(&both, "%s%s", made.bytes ? made.bytes : "", longer.bytes);
            replace(found, rest + 2, both, filled, strchr("or", rest[1]) ? u->same : NULL);
        }
        text_free(&longer);
    }
    const char *at = t->at, *end = found->to[0][-1].end, *written = keep_text(found->list, made.bytes);
    while (made.bytes && made.size > 0 && end > at && end[-1] == made.bytes[made.size - 1])
        end--, made.bytes[--made.size] = '\0';
    /* A space goes with what is dropped. */
    if (!written && t->statement == t)
        written = instead_of(t, found->code->written_in);
    else if (!written && at[-1] == ' ' && !t->margin && strchr(" ;:),\n", *end))
        at--;
    if (!*rest && add_splice(&edit, (splice){at, end, written ? written : ""}))
        add_edit(found->list, edit);
}

static void move_statement(const outline *code, const token *t, changes *list)
{
    const token *end = past_statement(t);
    int size = (int)(end[-1].end - t->at);
    for (const token *to = t->function->body; to < t->function->end; to++) {
        size_t away = to->line > t->line ? to->line - t->line : t->line - to->line;
        bool closes = to->margin && to->is_block && to->mate < to;
        if (!(starts_line(to) || closes) || to == t || away > NEAR_LINES || to->function != t->function)
            continue;
        text moved = {0};
        text_print(&moved, "%s%.*s", closes ? "    " : "", size, t->at);
        add_new_line(&moved, to);
        change edit = {.cost = 5 + (int)away / 2, .first = t};
        add_splice(&edit, (splice){t->at, t->at + size, instead_of(t, code->written_in)});
        add_splice(&edit, (splice){to->at, to->at, keep_text(list, moved.bytes)});
        add_edit(list, edit);
    }
    /* Two statements that were meant to be one block. */
    change braced = {.cost = 2, .first = t};
    if (is(t - 1, ") else") && is_simple(end) && code->written_in != IN_PYTHON &&
        add_splice(&braced, (splice){t->at, t->at, "{ "}) &&
        add_splice(&braced, (splice){past_statement(end)[-1].end, past_statement(end)[-1].end, " }"}))
        add_edit(list, braced);
}

/* Gives a line of Python each indentation that its function has above it. */
static void indent_anew(const token *t, changes *list)
{
    uint64_t tried = 0;
    for (const token *before = t - 1; before >= t->function->body && !is(t - 1, ":"); before--) {
        ptrdiff_t width = before->margin && before->statement == before ? before->at - before->margin : 64;
        if (width >= 64 || tried >> width & 1)
            continue;
        tried |= (uint64_t)1 << width;
        change edit = {.cost = 2, .first = t, .kind = SIZE_MAX - (size_t)width};
        if (add_splice(&edit,
                       (splice){t->margin, t->at, keep_text(list, format_string("%.*s", (int)width, before->margin))}))
            add_edit(list, edit);
    }
}

/* Left and right often need the same edit: on one line, on two that are alike, or wherever one name stands. */
static bool are_twins(const change *a, const change *b)
{
    const token *s = a->first, *t = b->first;
    bool are_alike =
        s - s->statement == t - t->statement && past_statement(s->statement) - s == past_statement(t->statement) - t;
    return a->kind == b->kind && t->line <= s->line + NEAR_LINES && s->function == t->function &&
           (are_alike || (s->same == t->same && (s->statement == t->statement || s->is_variable)) ||
            (s->line == t->line && s[-1].same == t[-1].same) || a->kind > SIZE_MAX - 256);
}

/* Each pair, and all of them together. */
static void add_twins(changes *list)
{
    for (size_t i = 0, singles = list->count; i < singles; i++) {
        change one = list->all[i];
        one.cost += one.cost < 3 ? 1 : 3;
        change all = one;
        for (size_t j = i + 1; j < singles && one.kind && list->all[j].first->line <= one.first->line + NEAR_LINES;
             j++) {
            change two = one;
            if (!are_twins(&one, &list->all[j]) || !add_splice(&two, list->all[j].splices[0]))
                continue;
            add_edit(list, two);
            if (add_splice(&all, list->all[j].splices[0]) && all.count > 2)
                add_edit(list, all);
        }
    }
}

void list_edits(const outline *code, changes *list)
{
    for (const token *t = code->tokens; t->kind && list->count < MOST_EDITS; t++) {
        for (size_t row = 0; row < sizeof edit_table / sizeof *edit_table && (t->is_live || t[2].is_live); row++) {
            const struct edit *kind = &edit_table[row];
            match found = {.code = code, .list = list};
            if (!(kind->dialects & 1 << code->written_in) || !find_pattern(&found, kind->pattern, t) ||
                !found.from[0]->is_live)
                continue;
            for (size_t k = 0; k < MOST_CHOICES && kind->choices[k]; k++)
                replace(
                    &found, kind->choices[k], (text){0},
                    (change){.cost = kind->cost + (int)k, .first = found.from[0], .kind = 1 + row * MOST_CHOICES + k},
                    NULL);
        }
        if (t->is_live && is_simple(t))
            move_statement(code, t, list);
        if (t->is_live && starts_line(t) && code->written_in == IN_PYTHON)
            indent_anew(t, list);
    }
    add_twins(list);
}
